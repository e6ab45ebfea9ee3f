package showrunner.language.actions;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.language.syntax.Lexicon;
import showrunner.language.syntax.Phrase;
import showrunner.language.syntax.Predication;
import showrunner.language.syntax.VerbKind;

/** Reads the starting, leaving and killing of the app, and the device's keys. */
final class AppLife {
    private static final Pattern BRAND = Pattern.compile("\\p{L}*\\p{Ll}\\p{Lu}\\p{L}*");

    private final Lexicon lexicon;
    private final Targets targets;
    private final DevicePhrases phrases;

    AppLife(Lexicon lexicon, Targets targets, DevicePhrases phrases) {
        this.lexicon = lexicon;
        this.targets = targets;
        this.phrases = phrases;
    }

    Optional<ActionDraft> read(Predication said) {
        Phrase object = lexicon.withoutAdverbs(said.object());
        boolean touches = said.kind() == VerbKind.TOUCH || said.kind() == VerbKind.USE;
        if (touches || said.kind() == VerbKind.CHOOSE) {
            return touches ? key(said, object) : Optional.empty();
        }
        String words = said.lemma() + " " + object.words();
        if (phrases.has("other-app", words)
                && said.kind() != VerbKind.WAIT
                && !Set.of("play", "share", "download", "set", "change").contains(said.lemma())
                && (said.kind() != VerbKind.CREATE)) {
            return Optional.of(new ActionDraft(ActionKind.HOME, said));
        }
        // To the app, a locked screen is the same as being left.
        if (phrases.is("lock", words) || phrases.is("unlock", words)) {
            return Optional.of(
                    phrases.is("lock", words)
                            ? new ActionDraft(ActionKind.HOME, said)
                            : new ActionDraft(ActionKind.LAUNCH, said.withLemma("resume")));
        }
        Phrase thing = Set.of("to", "into", "of", "from", "away").contains(object.word(0)) ? object.from(1) : object;
        boolean app = phrases.is("app", thing.words())
                && !thing.upTo(thing.find(Set.of("app", "application"))).has(lexicon.set("preposition"));
        ActionKind verb = switch (said.kind()) {
            case GO, RETURN ->
                app || (said.kind() == VerbKind.GO && said.lemma().endsWith("open") && isBrand(thing))
                        ? ActionKind.LAUNCH
                        : null;
            case LAUNCH ->
                app
                                || (said.lemma().equals("launch")
                                        && (thing.isEmpty() || lexicon.is("pronoun", thing.words())))
                                || isName(thing)
                                || object.source().strip().equalsIgnoreCase("start")
                        ? ActionKind.LAUNCH
                        : null;
            case KILL ->
                app
                                || !Set.of("restart", "terminate").contains(said.lemma())
                                || thing.isEmpty()
                                || isName(thing)
                                || phrases.has("device", thing.words())
                        ? ActionKind.RESTART
                        : null;
            case LEAVE ->
                app
                                || isName(thing)
                                || (said.lemma().startsWith("minimi")
                                        && (thing.isEmpty() || lexicon.is("pronoun", thing.words())))
                        ? ActionKind.HOME
                        : null;
            case SWIPE ->
                words.contains("recent") || (thing.has("app") && object.has("away")) ? ActionKind.RESTART : null;
            default -> byOtherVerb(said.lemma(), words, app);
        };
        boolean doubtful = !app
                && !thing.isEmpty()
                && said.kind() != VerbKind.SWIPE
                && (thing.isLabel(0) || said.lemma().equals("start"));
        return Optional.ofNullable(verb)
                .map(found -> doubtful
                        ? new ActionDraft(found, said)
                                .on(targets.in(thing).name())
                                .or(ActionKind.TAP)
                        : new ActionDraft(found, said));
    }

    private static @Nullable ActionKind byOtherVerb(String lemma, String words, boolean app) {
        if (words.contains("foreground")
                || (app && Set.of("resume", "enter", "switch", "load", "bring").contains(lemma))) {
            return ActionKind.LAUNCH;
        }
        return app && lemma.equals("stop") ? ActionKind.RESTART : null;
    }

    /** Quoted, "Back" and "Home" are controls of the app, unless the step calls them the device's. */
    private Optional<ActionDraft> key(Predication said, Phrase object) {
        Phrase bare = targets.bare(object);
        Phrase named = bare.upTo(bare.find(at -> at > 0 && lexicon.is("within", bare.word(at))));
        String words = named.text().toLowerCase(Locale.ROOT).replace('-', ' ').replace('’', '\'');
        boolean ofApp = (said.lemma().equals("tap") || said.lemma().equals("click")) && named.size() == 1;
        if (phrases.is("back-key", words)) {
            ActionDraft back = new ActionDraft(ActionKind.BACK, said);
            return Optional.of(
                    named.isQuote(0) || words.contains("arrow")
                            ? back.on("back").or(ActionKind.TAP)
                            : back);
        }
        if (phrases.is("home-key", words) && !ofApp && !(named.isQuote(0) && named.size() == 1)) {
            return Optional.of(new ActionDraft(ActionKind.HOME, said));
        }
        return phrases.is("enter-key", words) ? Optional.of(new ActionDraft(ActionKind.ENTER, said)) : Optional.empty();
    }

    /** A name with a capital that is no word for a part of an app: "Start Podcatcher", but not "Start Timer". */
    private boolean isName(Phrase thing) {
        Phrase name = thing.upTo(thing.find(at -> !thing.isLabel(at)));
        boolean alone = name.size() == thing.size() || lexicon.is("preposition", thing.word(name.size()));
        return !name.isEmpty()
                && alone
                && name.firstQuote().isEmpty()
                && !lexicon.is("place", name.lastWord())
                && !lexicon.is("activity", name.lastWord())
                && !name.lastWord().endsWith("ing")
                && lexicon.verbs().at(name, name.size() - 1).isEmpty();
    }

    private static boolean isBrand(Phrase thing) {
        return thing.size() == 1
                && !thing.isQuote(0)
                && BRAND.matcher(thing.token(0).text()).matches();
    }
}
