package showrunner.language.syntax;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.language.syntax.Verbs.Form;
import showrunner.language.syntax.Verbs.Use;

/**
 * Finds the verb by which a clause has the user do something. General taggers take the first word of "Swipe left" for
 * a noun; here a listed verb in front is an imperative unless the clause has a finite verb of its own.
 */
final class Predications {
    private static final Pattern PLAIN_WORD = Pattern.compile("[a-z][a-z-]*(?:[a-z&&[^s]]|ss)");

    private final Lexicon lexicon;
    private final Verbs verbs;

    Predications(Lexicon lexicon) {
        this.lexicon = lexicon;
        this.verbs = lexicon.verbs();
    }

    /**
     * Empty for a statement, a fragment or a prohibition.
     *
     * @param subordinate whether it follows "when", "after" or the like, where any passive tells of an action
     * @param afterPerson whether it may share the subject of a clause such as "the user opens it"
     */
    Optional<Predication> in(Phrase clause, boolean subordinate, boolean afterPerson) {
        boolean personal = false;
        int at = 0;
        while (true) {
            int person = lexicon.lengthAt("user", clause, at);
            int skipped = Math.max(person, leadIn(clause, at, personal));
            if (skipped == 0) {
                break;
            }
            personal |= person > 0;
            at += skipped;
        }
        if (lexicon.lengthAt("negation", clause, at) > 0) {
            return Optional.empty();
        }
        Phrase rest = clause.from(at);
        boolean named = personal;
        boolean doneTo = personal && lexicon.is("be", clause.word(at - 1));
        return verbs.at(rest, 0)
                .or(() -> unlisted(rest))
                .filter(use -> !doneTo || use.form() == Form.GERUND)
                .flatMap(use -> active(
                        use, rest.from(use.length()), named || (afterPerson && use.form() != Form.BASE), subordinate))
                .or(() -> named ? Optional.empty() : passive(rest, subordinate));
    }

    private int leadIn(Phrase clause, int at, boolean personal) {
        String word = clause.word(at);
        Optional<Form> next = verbs.at(clause, at + 1).map(Use::form);
        boolean beforeVerb =
                (lexicon.is("phase", word) && next.equals(Optional.of(Form.GERUND)) && !lexicon.is("determiner", word))
                        || (word.equals("go")
                                && next.equals(Optional.of(Form.BASE))
                                && verbs.at(clause, at).orElseThrow().length() == 1)
                        || (word.endsWith("ly") && verbs.at(clause, at).isEmpty());
        if (beforeVerb) {
            return 1;
        }
        boolean denied = lexicon.lengthAt("negation", clause, at) > 0;
        return Math.max(
                lexicon.lengthAt("lead-in", clause, at),
                personal && !denied ? lexicon.lengthAt("auxiliary", clause, at) : 0);
    }

    private Optional<Predication> active(Use use, Phrase object, boolean personal, boolean subordinate) {
        int finite = lexicon.finiteVerb(object);
        boolean states = finite < object.size() && !object.isLabel(finite);
        boolean clearlyVerb = personal || opensObject(object) || (use.kind().isGesture() && object.isLabel(0));
        boolean acts = switch (use.form()) {
            case BASE ->
                clearlyVerb
                        || use.kind() == VerbKind.OBSERVE
                        || use.kind() == VerbKind.WAIT
                        || (finite > 4 && object.word(finite).startsWith("crash") && finite + 1 < object.size())
                        || !(states || endsInOutcome(use, object));
            case GERUND ->
                states ? finite > 0 : subordinate || personal || !(object.isEmpty() || endsInOutcome(use, object));
            case PAST ->
                personal
                        || (!object.isEmpty()
                                && !subordinate
                                && (clearlyVerb || !(states || endsInOutcome(use, object))));
            case THIRD_PERSON -> personal || (use.kind().isGesture() && clearlyVerb);
        };
        if (!acts) {
            return Optional.empty();
        }
        VerbKind kind = checks(use, object, states) ? VerbKind.OBSERVE : use.kind();
        Phrase own = states && kind != VerbKind.WAIT ? beforeStatement(object, finite) : object;
        boolean runsOn = subordinate || personal || use.form() == Form.GERUND || own.size() < finite;
        return Optional.of(new Predication(use.lemma(), kind, use.form(), runsOn ? own : object, personal));
    }

    /** "Send button missing", "Download not possible". */
    private boolean endsInOutcome(Use use, Phrase object) {
        boolean opensOrTouches = use.kind().isGesture() || use.kind() == VerbKind.GO || use.kind() == VerbKind.WAIT;
        boolean namesControl =
                object.size() > 1 && Set.of("button", "icon", "option").contains(object.word(0));
        int outcome = object.find(at -> !object.isLabel(at) && lexicon.is("amiss", object.word(at)));
        return !opensOrTouches && (namesControl || outcome < Math.min(3, object.size()));
    }

    /** "Check" and "confirm" either look at something or touch it. */
    private boolean checks(Use use, Phrase object, boolean states) {
        if (object.isEmpty() || (!use.lemma().equals("check") && !use.lemma().equals("confirm"))) {
            return false;
        }
        if (states
                || Set.of("that", "if", "whether", "how", "what", "you", "it's").contains(object.word(0))) {
            return true;
        }
        Phrase named = lexicon.after("article", object);
        boolean box =
                object.has(Set.of("box", "checkbox", "checkboxes", "boxes", "option", "setting", "switch", "updates"));
        return use.lemma().equals("check")
                && !box
                && !(named.isLabel(0) && !object.has("for") && !lexicon.is("place", named.lastWord()));
    }

    /** Cuts "the app crashes" off "when I tap Save the app crashes". */
    private Phrase beforeStatement(Phrase object, int finite) {
        for (int at = finite - 1; at > 0; at--) {
            String word = object.word(at);
            boolean subject = lexicon.is("determiner", word)
                    || Set.of("it", "nothing", "there").contains(word);
            if (subject
                    && !lexicon.is("preposition", object.word(at - 1))
                    && !object.word(at - 1).equals("as")) {
                return object.upTo(at);
            }
        }
        boolean bareApp = finite > 1
                && object.word(finite - 1).equals("app")
                && !object.word(finite - 2).equals("the");
        return object.upTo(bareApp ? finite - 1 : finite);
    }

    private boolean opensObject(Phrase object) {
        String first = object.word(0);
        return object.isQuote(0)
                || lexicon.is("determiner", first)
                || Set.of("on", "it", "them", "into", "to").contains(first);
    }

    private Optional<Use> unlisted(Phrase clause) {
        String word = clause.word(0);
        Phrase object = clause.from(1);
        boolean known = Stream.of(
                        "determiner",
                        "article",
                        "preposition",
                        "finite",
                        "relative",
                        "outcome",
                        "pronoun",
                        "place",
                        "field",
                        "beside",
                        "within",
                        "no-verb")
                .anyMatch(list -> lexicon.is(list, word));
        if (known
                || object.isEmpty()
                || !PLAIN_WORD.matcher(word).matches()
                || lexicon.finiteVerb(object) < object.size()) {
            return Optional.empty();
        }
        boolean directed = Set.of("up", "down", "left", "right").contains(object.word(0));
        boolean takesObject = opensObject(object)
                && !object.word(0).equals("to")
                && (!object.word(0).equals("on") || opensObject(object.from(1)));
        boolean imperative = (directed || takesObject) && !word.endsWith("ed") && !word.endsWith("ing");
        boolean isSubject = verbs.at(object, 0)
                        .filter(use -> use.form() == Form.THIRD_PERSON)
                        .isPresent()
                && opensObject(object.from(1));
        return verbs.misspelt(word)
                .filter(use -> !isSubject)
                .or(() -> imperative ? Optional.of(new Use(word, VerbKind.UNKNOWN, Form.BASE, 1)) : Optional.empty());
    }

    /** "Save is tapped" is an action. "The note is deleted" is a result, unless "when" or "after" leads it. */
    private Optional<Predication> passive(Phrase clause, boolean subordinate) {
        int be = clause.find(at -> at > 0
                && lexicon.is("be", clause.word(at))
                && !clause.word(at + 1).equals("being"));
        Phrase subject = lexicon.before("auxiliary", clause.upTo(be));
        Phrase rest = lexicon.after("lead-in", clause.from(be + 1));
        if (subject.isEmpty()
                || subject.has(lexicon.set("negation"))
                || lexicon.finiteVerb(subject) < subject.size()
                || subject.has("nothing")) {
            return Optional.empty();
        }
        return verbs.at(rest, 0)
                .filter(use ->
                        use.form() == Form.PAST || Set.of("hit", "set", "put").contains(use.lemma()))
                .filter(use -> use.kind().isGesture() || (subordinate && !lexicon.is("state", use.lemma())))
                .map(use -> {
                    Phrase tail = rest.from(use.length());
                    Phrase kept = beforeStatement(subject.plus(tail), subject.size() + lexicon.finiteVerb(tail));
                    Phrase object = lexicon.finiteVerb(tail) < tail.size()
                            ? kept
                            : subject.plus(tail.upTo(tail.find(Set.of("by"))));
                    return new Predication(use.lemma(), use.kind(), Form.PAST, object, false);
                });
    }
}
