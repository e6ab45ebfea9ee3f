package showrunner.language.actions;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.language.Embedder;
import showrunner.language.Polarity;
import showrunner.language.Vocabulary;
import showrunner.language.syntax.Lexicon;
import showrunner.language.syntax.Phrase;
import showrunner.language.syntax.Predication;
import showrunner.language.syntax.VerbKind;
import showrunner.language.syntax.Verbs;

/** Gives the actions of one clause, by the kind of its verb. */
final class ClauseActions {
    private static final Set<String> EMPTY = Set.of("empty", "blank");
    private static final Set<String> OVERLAYS = Set.of(
            "dialog", "menu", "keyboard", "popup", "pop-up", "drawer", "sheet", "screen", "page", "view", "window");
    private static final Set<String> MEMBERSHIPS =
            Set.of("group", "channel", "room", "call", "meeting", "team", "comment", "review", "rating", "feedback");

    private static final Pattern SLASHED_PATH = Pattern.compile("\\p{Lu}[\\p{L} ]*(?:/\\p{Lu}[\\p{L} ]*){1,6}");

    private final Lexicon lexicon;
    private final Targets targets;
    private final TypingClauses typing;
    private final Movements movements;
    private final LabelVerbs commands;
    private final Changes changes;
    private final DeviceConditions conditions;
    private final AppLife life;
    private final UnlistedVerbs unlisted;

    ClauseActions(Lexicon lexicon, Targets targets, Embedder embedder) {
        DevicePhrases phrases = new DevicePhrases();
        this.lexicon = lexicon;
        this.targets = targets;
        this.typing = new TypingClauses(lexicon, targets);
        this.movements = new Movements(lexicon, targets);
        this.commands = new LabelVerbs(lexicon, targets);
        this.changes = new Changes(lexicon, targets, typing, commands);
        this.conditions = new DeviceConditions(phrases);
        this.life = new AppLife(lexicon, targets, phrases);
        this.unlisted = new UnlistedVerbs(embedder, lexicon.verbs());
    }

    List<ActionDraft> of(Predication said) {
        boolean pointsToSteps = said.object().has("steps")
                && Set.of("follow", "do", "redo", "perform").contains(said.lemma());
        boolean touchesNothing = said.kind() == VerbKind.TOUCH
                && said.form() == Verbs.Form.GERUND
                && said.object().isEmpty();
        if (said.kind() == VerbKind.OBSERVE || pointsToSteps || touchesNothing) {
            return List.of();
        }
        return conditions.read(said).or(() -> life.read(said)).map(List::of).orElseGet(() -> inApp(said));
    }

    List<ActionDraft> inApp(Predication said) {
        Phrase object = said.object();
        return switch (said.kind()) {
            case TOUCH, CHOOSE -> List.of(touch(said));
            case LONG_TOUCH ->
                List.of(new ActionDraft(ActionKind.LONG_TAP, said)
                        .on(targets.in(object.word(0).equals("down") ? object.from(1) : object)));
            case DOUBLE_TOUCH -> List.of(new ActionDraft(ActionKind.DOUBLE_TAP, said).on(targets.in(object)));
            case GO -> go(said);
            case USE -> use(said);
            case TYPE -> typing.pairs(said).orElseGet(() -> type(said));
            case FILL -> typing.pairs(said).orElseGet(() -> List.of(typing.fill(said)));
            case SEARCH -> List.of(typing.search(said));
            case LOG_IN -> typing.logIn(said);
            case SET -> changes.set(said);
            case TURN_ON -> List.of(changes.toggle(said, object, Polarity.ON));
            case TURN_OFF -> List.of(changes.toggle(said, object, Polarity.OFF));
            case CREATE -> changes.create(said);
            case RENAME -> changes.rename(said);
            case SCROLL -> List.of(movements.move(ActionKind.SCROLL, said));
            case SWIPE -> List.of(movements.move(ActionKind.SWIPE, said));
            case WAIT -> object.word(0).equals("me") ? List.of() : List.of(movements.pause(said));
            case LEAVE -> leave(said);
            case RETURN ->
                List.of(
                        object.has("to")
                                ? new ActionDraft(ActionKind.BACK, said)
                                        .on(targets.in(object.from(object.find(Set.of("to")))))
                                        .or(ActionKind.TAP)
                                : new ActionDraft(ActionKind.BACK, said));
            case COMMAND -> command(said);
            case LAUNCH, KILL, ROTATE -> commands.read(said);
            case UNKNOWN -> guess(said);
            case OBSERVE, OUTSIDE -> List.of();
        };
    }

    private List<ActionDraft> command(Predication said) {
        Phrase object = said.object();
        if (said.lemma().equals("answer")
                && (Vocabulary.AGREE.is(object.text()) || Vocabulary.DECLINE.is(object.text()))) {
            return List.of(touch(said.withLemma("tap")));
        }
        return said.lemma().equals("paste") && object.isQuote(0) ? type(said) : commands.read(said);
    }

    private ActionDraft touch(Predication said) {
        Phrase object = said.object();
        int held = object.find(at -> object.word(at).equals("long") && at == object.size() - 1
                || (object.word(at).equals("for") && Set.of("seconds", "second").contains(object.lastWord())));
        return new ActionDraft(held < object.size() ? ActionKind.LONG_TAP : ActionKind.TAP, said)
                .on(targets.listIn(object.upTo(held)));
    }

    private List<ActionDraft> go(Predication said) {
        Phrase object = lexicon.withoutAdverbs(said.object());
        if (said.lemma().equals("go") && object.words().equals("home")) {
            return List.of(new ActionDraft(ActionKind.HOME, said).on("home").or(ActionKind.TAP));
        }
        if (said.lemma().equals("go") && Set.of("up", "down").contains(object.word(0))) {
            return List.of(movements.move(ActionKind.SCROLL, said));
        }
        Target target = targets.in(object);
        if (target.name().isEmpty()) {
            return List.of(new ActionDraft(ActionKind.TAP, said).on(object.isEmpty() ? said.lemma() : ""));
        }
        if (target.name().contains(">")
                || (object.firstQuote().isEmpty()
                        && SLASHED_PATH.matcher(target.name()).matches())) {
            return Stream.of(target.name().split(target.name().contains(">") ? "[-=]?>" : "/"))
                    .map(part -> new ActionDraft(ActionKind.TAP, said).on(part.strip()))
                    .toList();
        }
        ActionDraft tap = new ActionDraft(ActionKind.TAP, said).on(target);
        boolean mayBeApp = said.lemma().endsWith("open")
                && object.isLabel(0)
                && !object.isQuote(0)
                && object.size() <= 2
                && !lexicon.is("place", object.lastWord());
        return List.of(mayBeApp ? tap.or(ActionKind.LAUNCH) : tap);
    }

    /** "Do a long press on A" is the long press; "Use the Share button" is a tap; "Use a tablet" is neither. */
    private List<ActionDraft> use(Predication said) {
        Phrase thing = targets.bare(said.object());
        for (int at = 0; at < Math.min(3, thing.size()); at++) {
            Optional<Verbs.Use> deed = lexicon.verbs()
                    .at(thing, at)
                    .filter(use -> use.kind().isGesture() || use.kind() == VerbKind.SEARCH);
            if (deed.isPresent()
                    && !lexicon.is("widget", thing.word(at + 1))
                    && !thing.word(at + 1).equals("bar")) {
                Verbs.Use use = deed.get();
                return of(new Predication(
                        use.lemma(), use.kind(), said.form(), thing.from(at + use.length()), said.personal()));
            }
        }
        boolean control = thing.firstQuote().isPresent()
                || thing.has(lexicon.set("widget"))
                || thing.has(lexicon.set("place"))
                || lexicon.verbs().at(thing, 0).isPresent();
        return control && !thing.has("app")
                ? List.of(new ActionDraft(ActionKind.TAP, said).on(targets.in(thing)))
                : List.of();
    }

    private List<ActionDraft> type(Predication said) {
        Phrase object = said.object();
        boolean enters = said.lemma().equals("enter");
        if (enters && object.isEmpty()) {
            return List.of(new ActionDraft(ActionKind.ENTER, said));
        }
        Target thing = targets.in(object);
        Phrase name = Phrase.of(thing.name());
        boolean quoted = object.firstQuote().isPresent();
        if (enters
                && thing.scope().isEmpty()
                && lexicon.is("place", object.lastWord())
                && !object.has(lexicon.set("preposition"))) {
            return List.of(new ActionDraft(ActionKind.TAP, said).on(thing));
        }
        boolean plainlyText = quoted
                || object.has(lexicon.set("field"))
                || object.has(lexicon.set("anything"))
                || typing.value(name, false)
                        .filter(value -> !value.equals(name.text()) || value.matches(".*\\d.*"))
                        .isPresent();
        if (!plainlyText && Set.of("give", "put", "provide", "insert", "supply").contains(said.lemma())) {
            return said.lemma().equals("put") ? List.of() : commands.read(said);
        }
        return List.of(typing.type(
                said.lemma().equals("give") && object.word(0).equals("it") ? said.with(object.from(1)) : said));
    }

    private List<ActionDraft> leave(Predication said) {
        Phrase object = lexicon.withoutAdverbs(said.object());
        if (said.lemma().equals("leave") && object.has(EMPTY)) {
            int empty = object.find(EMPTY);
            return List.of(new ActionDraft(ActionKind.INPUT, said)
                    .on(targets.in(object.without(empty, empty + 1)))
                    .value(""));
        }
        if (said.lemma().equals("leave")
                && object.has(
                        Set.of("as", "unchanged", "default", "alone", "unchecked", "on", "off", "open", "running"))) {
            return List.of();
        }
        Target target = targets.in(object);
        boolean byControl = Set.of("close", "dismiss", "minimize", "minimise").contains(said.lemma())
                ? !object.has(OVERLAYS)
                : object.has(MEMBERSHIPS);
        if (byControl) {
            return List.of(commands.read(said).get(0).or(ActionKind.BACK));
        }
        return List.of(
                target.name().isEmpty()
                        ? new ActionDraft(ActionKind.BACK, said)
                        : new ActionDraft(ActionKind.BACK, said).on(target).or(ActionKind.TAP));
    }

    private List<ActionDraft> guess(Predication said) {
        List<List<ActionDraft>> readings = unlisted.kinds(said).stream()
                .map(kind -> of(said.as(kind)))
                .filter(drafts -> !drafts.isEmpty())
                .toList();
        if (readings.isEmpty()) {
            return List.of();
        }
        ActionDraft best = readings.get(0).get(0);
        ActionKind second = readings.get(readings.size() - 1).get(0).build().verb();
        return List.of(second == best.build().verb() ? best : best.or(second));
    }
}
