package showrunner.language.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import showrunner.device.ActionKind;
import showrunner.language.Polarity;
import showrunner.language.syntax.Lexicon;
import showrunner.language.syntax.Phrase;
import showrunner.language.syntax.Predication;

/** Reads the clauses that switch, set, make or rename something. */
final class Changes {
    private static final Set<String> ON = Set.of("on", "true", "enabled", "checked");
    private static final Set<String> OFF = Set.of("off", "false", "disabled", "unchecked");
    private static final Set<String> SAYING = Set.of("says", "saying", "reading", "containing");
    private static final Set<String> INDEFINITE = Set.of("a", "an", "any", "some", "another");
    /** "This week" is not "Last week", and "Every day" is not "Day". */
    private static final Set<String> PART_OF_OPTION = Set.of("this", "each", "every", "all");

    private static final Pattern NUMERIC = Pattern.compile("[-+$€£]?\\d[\\d.,:/-]*");

    private final Lexicon lexicon;
    private final Targets targets;
    private final TypingClauses typing;
    private final LabelVerbs commands;

    Changes(Lexicon lexicon, Targets targets, TypingClauses typing, LabelVerbs commands) {
        this.lexicon = lexicon;
        this.targets = targets;
        this.typing = typing;
        this.commands = commands;
    }

    ActionDraft toggle(Predication said, Phrase control, Polarity state) {
        Phrase named = Set.of("back", "to").contains(control.lastWord()) ? control.upTo(control.size() - 1) : control;
        return new ActionDraft(ActionKind.TAP, said).on(targets.listIn(named)).polarity(state);
    }

    /** "Set A to B" types B where A is a field, and otherwise opens A and chooses B. */
    List<ActionDraft> set(Predication said) {
        Phrase object = lexicon.withoutAdverbs(said.object());
        int state = object.find(at -> (ON.contains(object.word(at)) || OFF.contains(object.word(at)))
                && (at == object.size() - 1
                        || object.word(at - 1).equals("back")
                        || Set.of("in", "and", "under", "for").contains(object.word(at + 1))));
        if (state < object.size()) {
            return List.of(
                    toggle(said, object.upTo(state), ON.contains(object.word(state)) ? Polarity.ON : Polarity.OFF));
        }
        int to = said.lemma().equals("replace") && object.has("with") ? object.find(Set.of("with")) : lastTo(object);
        int as = object.find(at -> at > 0 && Set.of("as", "with").contains(object.word(at)));
        if (to < 0 && as + 1 < object.size() && said.lemma().equals("set")) {
            // "Set 30 Feb as the date", "Set the period with an 11-digit number"; "Set it as the default" is a label.
            boolean valueFirst =
                    Character.isDigit(object.token(0).text().concat(" ").charAt(0))
                            && object.word(as).equals("as");
            Phrase given = object.from(as + 1);
            Optional<String> value = valueFirst
                    ? Optional.of(object.upTo(as).text())
                    : typing.value(given, false)
                            .filter(text -> NUMERIC.matcher(text).matches());
            if (value.isPresent()) {
                return List.of(new ActionDraft(ActionKind.INPUT, said)
                        .on(targets.in(valueFirst ? given : object.upTo(as)))
                        .value(value.get())
                        .or(ActionKind.TAP));
            }
        }
        return setTo(said, object, to);
    }

    private List<ActionDraft> setTo(Predication said, Phrase object, int to) {
        if (to < 0) {
            boolean flips = Set.of("toggle", "switch", "turn").contains(said.lemma());
            return flips
                    ? List.of(new ActionDraft(ActionKind.TAP, said).on(targets.in(object)))
                    : givesText(object) ? List.of(typing.type(said)) : commands.read(said);
        }
        Phrase subject = object.upTo(Math.min(to, object.find(Set.of("from"))));
        Phrase wanted = object.from(object.word(to + 1).equals("be") ? to + 2 : to + 1);
        Target control = targets.in(subject.lastWord().equals("back") ? subject.upTo(subject.size() - 1) : subject);
        Target option = targets.in(wanted);
        if (subject.isEmpty()) {
            return List.of(new ActionDraft(ActionKind.TAP, said).on(option));
        }
        Phrase given =
                wanted.upTo(wanted.find(at -> at > 0 && Set.of("in", "under").contains(wanted.word(at))));
        Optional<String> value = typing.value(given, true).or(() -> typing.example(wanted));
        boolean field = lexicon.is("typed-field", Phrase.of(control.name()).lastWord())
                || subject.has(Set.of("field", "box"))
                || subject.word(0).equals("value")
                || subject.word(1).equals("value");
        if (field
                || said.lemma().equals("replace")
                || value.filter(text -> given.size() > 1 || given.text().contains(text))
                        .filter(text -> text.isBlank()
                                || text.contains("${")
                                || NUMERIC.matcher(text).matches())
                        .isPresent()) {
            Target named = control.name().equals("value") && !control.scope().isEmpty()
                    ? new Target(control.scope(), "")
                    : control;
            return List.of(new ActionDraft(ActionKind.INPUT, said)
                    .on(named)
                    .value(value.orElse(null))
                    .or(ActionKind.TAP));
        }
        ActionDraft opening = new ActionDraft(ActionKind.TAP, said).on(control);
        if (value.isEmpty()
                && wanted.size() > 1
                && !wanted.isLabel(0)
                && (INDEFINITE.contains(wanted.word(0)) || wanted.has(lexicon.set("anything")))) {
            return List.of(opening);
        }
        String name = PART_OF_OPTION.contains(given.word(0)) ? given.text() : option.name();
        return List.of(
                opening,
                new ActionDraft(ActionKind.TAP, said.withLemma("choose"))
                        .on(name)
                        .value(name)
                        .or(ActionKind.INPUT));
    }

    /** "Create a note titled A" makes the note, then types its title. */
    List<ActionDraft> create(Predication said) {
        Phrase object = lexicon.withoutAdverbs(said.object());
        if (givesText(object)) {
            return List.of(typing.type(said));
        }
        int naming = object.find(at -> at > 0
                && (lexicon.lengthAt("naming", object, at) > 0
                        || object.word(at).equals("with")
                        || (object.isQuote(at)
                                && at > 1
                                && !object.upTo(at).has(lexicon.set("preposition"))
                                && at == object.size() - 1)));
        if (naming == object.size() || object.upTo(naming).has("to")) {
            return commands.read(said);
        }
        List<ActionDraft> drafts = new ArrayList<>(commands.read(said.with(object.upTo(naming))));
        Phrase told = object.from(naming);
        boolean loose = told.word(0).equals("with") && lexicon.lengthAt("naming", told, 0) == 0;
        Phrase given = told.from(loose ? 1 : lexicon.lengthAt("naming", told, 0));
        Optional<String> value = typing.value(given.upTo(given.find(Set.of("in", "to", "on"))), !loose);
        int field = told.find(lexicon.set("field"));
        if (value.isPresent()
                && (!loose || (field < told.size() && !told.word(field).equals("user")))) {
            String name = field < told.size() && !told.isLabel(field)
                    ? told.word(field)
                    : told.word(0).endsWith("titled") ? "title" : told.has(SAYING) ? "text" : "name";
            drafts.add(new ActionDraft(ActionKind.INPUT, said.withLemma("type"))
                    .on(name)
                    .value(value.get()));
        }
        return drafts;
    }

    /** "Rename A to B", "Name it B". */
    List<ActionDraft> rename(Predication said) {
        Phrase object = lexicon.withoutAdverbs(said.object());
        int to = Math.max(lastTo(object), object.has("as") ? object.find(Set.of("as")) : -1);
        boolean names = said.lemma().equals("name");
        if (to < 0 && !names) {
            return commands.read(said);
        }
        Optional<String> value = to < 0
                ? object.firstQuote()
                        .or(() -> typing.value(
                                object.from(object.find(at -> at > 0
                                        && (object.isLabel(at)
                                                || object.word(at - 1).equals("it")))),
                                true))
                : typing.value(object.from(to + 1), true);
        ActionDraft input = new ActionDraft(ActionKind.INPUT, said.withLemma("type"))
                .on("name")
                .value(value.orElse(null));
        return names
                ? List.of(input)
                : List.of(commands.read(said.with(object.upTo(to))).get(0), input);
    }

    /** "Add the title 'Milk'", "Set a password of 1234". */
    private boolean givesText(Phrase object) {
        Phrase phrase = targets.bare(object);
        boolean namedField = lexicon.is("typed-field", phrase.word(0))
                && !Set.of("note", "message", "comment", "label").contains(phrase.word(0));
        return (namedField
                        && (phrase.isQuote(1)
                                || NUMERIC.matcher(phrase.lastWord()).matches()))
                || (object.has(Set.of("to", "in", "into")) && object.lastWord().equals("field"));
    }

    /** The "to" of "Set Time to live to 5" is the last. */
    private static int lastTo(Phrase object) {
        int first = object.find(Set.of("to"));
        int place = object.find(at -> at > first && Set.of("in", "under").contains(object.word(at)));
        for (int at = place - 2; at >= 0; at--) {
            if (Set.of("to", "into", "=").contains(object.word(at))) {
                return at;
            }
        }
        return -1;
    }
}
