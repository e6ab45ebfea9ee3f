package showrunner.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.language.syntax.Segments.Segment;

/** Reads a text as sentences of clauses. Thread-safe. */
public final class Clauses {
    private static final Set<String> SENTENCE_ENDS = Set.of(".", "!", "?", ";");
    private static final Pattern LIST_MARKER =
            Pattern.compile("^\\s*(?:(?i:step )?\\d{1,3}[a-z]?[.):](?!\\d)|[-*•](?=\\s*\\p{L}))\\s*");
    private static final int LONGEST_TEXT = 12_000;
    private static final int LONGEST_SENTENCE = 150;
    private static final int LONGEST_LABEL = 6;

    private final Lexicon lexicon;
    private final Segments segments;
    private final Predications predications;

    public Clauses(Lexicon lexicon) {
        this.lexicon = lexicon;
        this.segments = new Segments(lexicon);
        this.predications = new Predications(lexicon);
    }

    /** Each sentence's clauses, in the order they are written. */
    public List<List<Clause>> of(String text) {
        String head = text.substring(0, Math.min(text.length(), LONGEST_TEXT));
        Phrase rest = Phrase.of(LIST_MARKER.matcher(head).replaceFirst(""));
        List<List<Clause>> sentences = new ArrayList<>();
        while (!rest.isEmpty()) {
            int end = rest.find(SENTENCE_ENDS);
            List<Clause> clauses = clauses(rest.upTo(Math.min(end, LONGEST_SENTENCE)));
            if (!clauses.isEmpty()) {
                sentences.add(clauses);
            }
            rest = rest.from(end + 1);
        }
        return sentences;
    }

    private List<Clause> clauses(Phrase sentence) {
        List<Segment> cuts = segments.of(sentence);
        List<Clause> clauses = new ArrayList<>();
        int previousStart = 0;
        for (int i = 0; i < cuts.size(); i++) {
            Segment cut = cuts.get(i);
            Clause previous = clauses.isEmpty() ? null : clauses.get(clauses.size() - 1);
            boolean inPath = cut.link() == Link.ARROW
                    || (i + 1 < cuts.size() && cuts.get(i + 1).link() == Link.ARROW && previous == null);
            Clause clause = read(cut, sentence.upTo(cut.end()).from(cut.start()), previous, inPath);
            if (previous != null && !inPath && belongsTo(previous, clause, sentence.word(cut.start() - 1))) {
                Phrase added = sentence.upTo(cut.end())
                        .from(previousStart + previous.phrase().size());
                clauses.set(clauses.size() - 1, extended(previous, added));
            } else {
                clauses.add(clause);
                previousStart = cut.start();
            }
        }
        for (int i = clauses.size() - 2; i >= 0; i--) {
            clauses.set(i, completed(clauses.get(i), clauses.get(i + 1)));
        }
        return clauses;
    }

    /** The first choice in "check or uncheck A" and in "set A or B to 5" lacks what the second has, as "opened" does in "opened and closed A". */
    private Clause completed(Clause clause, Clause next) {
        Predication own = clause.predication();
        Predication other = next.predication();
        if (own == null && other != null && next.link() == Link.AND && other.form() != Verbs.Form.BASE) {
            return lexicon.verbs()
                    .at(clause.phrase(), 0)
                    .filter(use -> use.form() == other.form()
                            && use.length() == clause.phrase().size())
                    .map(use ->
                            clause.saying(new Predication(use.lemma(), use.kind(), use.form(), other.object(), false)))
                    .orElse(clause);
        }
        if (own == null || next.link() != Link.OR) {
            return clause;
        }
        if (other != null) {
            return own.object().isEmpty() && own.kind() != VerbKind.RETURN
                    ? clause.saying(own.with(other.object()))
                    : clause;
        }
        Phrase rest = next.phrase()
                .from(next.phrase().find(own.kind() == VerbKind.SET ? Set.of("to") : Set.of("in", "into")));
        return own.object().has(rest.word(0))
                ? clause
                : clause.saying(own.with(own.object().plus(rest)));
    }

    private Clause read(Segment cut, Phrase phrase, @Nullable Clause previous, boolean inPath) {
        Predication before = previous == null ? null : previous.predication();
        boolean subordinate = cut.link().isSubordinate();
        Predication own = predications
                .in(phrase, subordinate, before != null && before.personal() && !subordinate)
                .orElse(null);
        if (inPath && isPathLabel(phrase, own)) {
            return new Clause(
                    cut.link(),
                    false,
                    phrase,
                    new Predication("go", VerbKind.CHOOSE, Verbs.Form.BASE, phrase, false),
                    true);
        }
        if (before != null && !subordinate && borrowsVerb(cut.link(), phrase, own, before)) {
            return new Clause(
                    cut.link(),
                    false,
                    phrase,
                    before.with(lexicon.after("lead-in", phrase).isEmpty() ? phrase : lexicon.after("lead-in", phrase)),
                    true);
        }
        if (own == null && previous == null && isLoneLabel(phrase)) {
            own = new Predication("tap", VerbKind.TOUCH, Verbs.Form.BASE, phrase, false);
        }
        return new Clause(cut.link(), cut.fronted(), phrase, own, false);
    }

    /** In "Settings > Change password" the second part is a label, though it reads as an instruction. */
    private boolean isPathLabel(Phrase phrase, @Nullable Predication own) {
        if (own == null) {
            boolean outcome = phrase.find(
                            at -> lexicon.is("outcome", phrase.word(at)) && (phrase.size() == 1 || !phrase.isLabel(at)))
                    < phrase.size();
            return !outcome && isFragment(phrase) && phrase.size() <= LONGEST_LABEL + 2;
        }
        Phrase object = own.object();
        boolean instructs = (own.kind().isGesture() || own.kind() == VerbKind.GO)
                && own.form() == Verbs.Form.BASE
                && !object.isEmpty();
        boolean plainlyVerb = object.isQuote(0)
                || own.personal()
                || !phrase.isLabel(0)
                || Set.of("the", "app").contains(object.word(0));
        return !instructs
                && !plainlyVerb
                && !Set.of(VerbKind.TURN_ON, VerbKind.TURN_OFF, VerbKind.RETURN).contains(own.kind());
    }

    private boolean borrowsVerb(Link link, Phrase phrase, @Nullable Predication own, Predication before) {
        boolean typing = before.kind() == VerbKind.TYPE || before.kind() == VerbKind.FILL;
        if (link == Link.OR || before.object().isEmpty() || before.kind() == VerbKind.LOG_IN || !isFragment(phrase)) {
            return false;
        }
        if (own != null) {
            boolean fieldName = typing
                    && lexicon.is("field", phrase.word(0))
                    && own.object().isEmpty()
                    && !phrase.word(0).equals("search");
            return fieldName
                    || (link == Link.THEN
                            && before.kind() == VerbKind.TOUCH
                            && phrase.isLabel(0)
                            && !own.kind().isGesture()
                            && own.object().isEmpty());
        }
        Phrase named = lexicon.after("article", lexicon.after("lead-in", phrase));
        if (named.has(lexicon.set("outcome")) && !named.isLabel(0)) {
            return false;
        }
        boolean control = named.isQuote(0) || (named.word(0).equals("on") && before.kind() == VerbKind.TOUCH);
        boolean direction = Set.of("up", "down", "left", "right").contains(named.word(0))
                && (before.kind() == VerbKind.SWIPE || before.kind() == VerbKind.SCROLL);
        boolean valueFirst =
                isValue(named, 0) && Set.of("as", "in", "into", "for").contains(named.word(1));
        boolean valueLast = named.size() > 1
                && named.size() <= 3
                && isValue(named, named.size() - 1)
                && !isValue(named, 0)
                && !lexicon.is("preposition", named.word(0))
                && !Set.of("eg", "like", "say").contains(named.word(0))
                && before.object().size() > 1
                && isValue(before.object(), before.object().size() - 1);
        return link == Link.THEN
                || (typing && (valueFirst || valueLast))
                || direction
                || (control
                        && !Set.of("eg", "for").contains(phrase.word(0))
                        && (link == Link.AND
                                || before.object().isQuote(before.object().size() - 1)))
                || (typing
                        && named.has(lexicon.set("field"))
                        && !lexicon.is("preposition", phrase.word(0))
                        && !phrase.word(0).equals("eg"))
                || (before.kind() == VerbKind.SET && link == Link.AND && phrase.has("to"));
    }

    private static boolean isValue(Phrase phrase, int at) {
        return phrase.isQuote(at) || phrase.word(at).matches("-?\\d.*");
    }

    /** Whether the cut before this clause went through a name or a list: "Backup and restore". */
    private boolean belongsTo(Clause previous, Clause clause, String linkWord) {
        Predication before = previous.predication();
        Predication own = clause.predication();
        Phrase phrase = clause.phrase();
        if (clause.elliptical() || clause.fronted() || !isFragment(phrase)) {
            return false;
        }
        if (clause.link().isSubordinate()) {
            return switchesUnquotedLabel(previous)
                    && phrase.size() <= 2
                    && (own == null || own.object().isEmpty());
        }
        if (own == null) {
            return (clause.link() == Link.AND || (clause.link() == Link.COMMA && before != null))
                    && lexicon.lengthAt("negation", phrase, 0) == 0
                    && !lexicon.is("outcome", phrase.lastWord());
        }
        if (clause.link() == Link.AND && isSecondSwitch(previous, phrase, own)) {
            return true;
        }
        if (before == null || clause.link() != Link.AND || !own.object().isEmpty() || own.kind() == VerbKind.RETURN) {
            return false;
        }
        Phrase name = previous.elliptical() ? before.object() : lexicon.after("preposition", before.object());
        boolean verbAsLabel = name.size() == 1
                && name.isLabel(0)
                && lexicon.verbs().at(name, 0).isPresent();
        return (verbAsLabel && lexicon.is("paired", own.lemma())) || (linkWord.equals("&") && name.isLabel(0));
    }

    /** In "Turn on Sounds and Show icons", the capital makes a label of what reads as an order. */
    private boolean isSecondSwitch(Clause previous, Phrase phrase, Predication own) {
        Phrase object = own.object();
        return switchesUnquotedLabel(previous)
                && phrase.isLabel(0)
                && !object.isEmpty()
                && (own.kind() == VerbKind.USE
                        || (Set.of(VerbKind.GO, VerbKind.COMMAND, VerbKind.UNKNOWN)
                                        .contains(own.kind())
                                && !object.isLabel(0)
                                && !lexicon.is("determiner", object.word(0))
                                && !lexicon.is("pronoun", object.word(0))
                                && !lexicon.is("preposition", object.word(0))));
    }

    private static boolean switchesUnquotedLabel(Clause clause) {
        Predication said = clause.predication();
        return said != null
                && (clause.is(VerbKind.TURN_ON) || clause.is(VerbKind.TURN_OFF))
                && said.object().isLabel(0)
                && !said.object().isQuote(0);
    }

    private Clause extended(Clause clause, Phrase added) {
        Phrase whole = clause.phrase().plus(added);
        Predication predication = clause.predication();
        return new Clause(
                clause.link(),
                clause.fronted(),
                whole,
                predication == null
                        ? null
                        : predication.with(predication.object().plus(added)),
                clause.elliptical());
    }

    private boolean isLoneLabel(Phrase phrase) {
        boolean button = phrase.size() <= 3
                && Set.of("button", "icon", "tab").contains(phrase.lastWord())
                && !lexicon.is("negation", phrase.word(0))
                && !lexicon.is("preposition", phrase.word(0));
        return phrase.source().strip().length() <= phrase.written().length() + 1
                && (button
                        || (phrase.size() == 1
                                && (lexicon.is("lone-label", phrase.word(0))
                                        || (phrase.isQuote(0) && phrase.text().length() < 25))));
    }

    private boolean isFragment(Phrase phrase) {
        int finite = lexicon.finiteVerb(phrase);
        return (finite == phrase.size() || (phrase.isLabel(finite) && phrase.size() > 1))
                && !Set.of("i", "you", "we").contains(phrase.word(0));
    }
}
