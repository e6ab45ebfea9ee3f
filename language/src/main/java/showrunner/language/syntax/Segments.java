package showrunner.language.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Cuts a sentence at every word that may join two clauses. {@link Clauses} mends the cuts that joined none. */
final class Segments {
    /** The tokens from {@code start} to before {@code end}, and the link before them. */
    record Segment(Link link, boolean fronted, int start, int end) {}

    private static final int LONGEST_LINK = 3;

    private final Lexicon lexicon;
    private final Map<String, Link> links = new HashMap<>();

    private final Set<String> openers = new HashSet<>();

    Segments(Lexicon lexicon) {
        this.lexicon = lexicon;
        for (Link link : Link.values()) {
            link.words().forEach(words -> links.put(words, link));
            link.words().forEach(words -> openers.add(words.split(" ", -1)[0]));
        }
    }

    List<Segment> of(Phrase sentence) {
        List<Segment> segments = new ArrayList<>();
        Link link = Link.START;
        boolean fronted = false;
        int start = 0;
        int at = 0;
        while (at < sentence.size()) {
            Phrase sofar = sentence.upTo(at).from(start);
            int length = linkLength(sentence, at, sofar);
            if (length == 0
                    && !((fronted || lexicon.is("preposition", sofar.word(0)))
                            && startsUnmarked(sentence, at, sofar))) {
                at += unbroken(sentence, at);
                continue;
            }
            Link found = length == 0
                    ? Link.COMMA
                    : Objects.requireNonNull(
                            links.get(sentence.from(at).upTo(length).words()));
            if (lexicon.after("lead-in", sofar).isEmpty() && (found != Link.ARROW || sofar.isEmpty())) {
                fronted |= found.isSubordinate() && link != Link.COMMA && link != Link.ASIDE;
                link = link == Link.ASIDE || (link == Link.OR && !found.isSubordinate())
                        ? link
                        : Collections.max(List.of(link, found));
                link = segments.isEmpty() && !link.isSubordinate() ? Link.START : link;
            } else {
                segments.add(new Segment(link, fronted, start, at));
                link = found;
                fronted = false;
            }
            start = at + length;
            at = Math.max(start, at + 1);
        }
        if (start < sentence.size()) {
            segments.add(new Segment(link, fronted, start, sentence.size()));
        }
        return segments;
    }

    /** "Press and hold" and "try to" are not cut, nor is the label in "tap Next". */
    private int unbroken(Phrase sentence, int at) {
        int verb = lexicon.verbs().at(sentence, at).map(Verbs.Use::length).orElse(1);
        int helper = lexicon.is("user", sentence.word(at - 1)) ? lexicon.lengthAt("auxiliary", sentence, at) : 0;
        boolean toAndFro = sentence.word(at + 1).equals("and")
                && Set.of("back and forth", "up and down", "left and right", "on and off", "again and again")
                        .contains(sentence.from(at).upTo(3).words());
        int known = Math.max(lexicon.lengthAt("lead-in", sentence, at), lexicon.lengthAt("negation", sentence, at));
        return toAndFro ? 3 : Math.max(Math.max(verb, helper), known);
    }

    private int linkLength(Phrase sentence, int at, Phrase sofar) {
        if (!openers.contains(sentence.word(at))) {
            return 0;
        }
        for (int length = Math.min(LONGEST_LINK, sentence.size() - at); length > 0; length--) {
            String words = sentence.from(at).upTo(length).words();
            if (links.containsKey(words) && joins(words, sofar, sentence.from(at + length))) {
                return length;
            }
        }
        return 0;
    }

    private boolean joins(String words, Phrase before, Phrase after) {
        Optional<Verbs.Use> next = lexicon.verbs().at(lexicon.after("lead-in", after), 0);
        boolean gerund = next.filter(use -> use.form() == Verbs.Form.GERUND).isPresent() && !after.isLabel(0);
        boolean wantsObject = lexicon.verbs()
                .at(before, 0)
                .filter(use -> use.kind().isGesture()
                        && lexicon.after("article", lexicon.after("preposition", before.from(use.length())))
                                .isEmpty())
                .isPresent();
        return switch (words) {
            case "by" -> gerund;
            case "on" ->
                gerund && !wantsObject && !Set.of("turn", "switch", "toggle").contains(before.lastWord());
            case "to" ->
                next.filter(use -> use.form() == Verbs.Form.BASE).isPresent()
                        && !after.isLabel(0)
                        && isPurpose(before, after);
            case "once" ->
                !after.isEmpty()
                        && !Set.of("from", "to").contains(before.lastWord())
                        && !Set.of("more", "again", "and", ",").contains(after.word(0));
            case "while" -> !Set.of("a", "little", "short").contains(before.lastWord());
            case "plus" -> next.isPresent() && !wantsObject && before.size() > 2;
            case "-", "/", Token.ARROW ->
                !after.isEmpty() && !(wantsObject && (after.size() == 1 || lexicon.is("widget", after.word(0))));
            default -> true;
        };
    }

    /** "Tap + to add a note" has a purpose; "Go to search" and "Tap Move to archive" have a place. */
    private boolean isPurpose(Phrase before, Phrase after) {
        Phrase clause = lexicon.after("lead-in", lexicon.after("user", lexicon.after("lead-in", before)));
        Optional<Verbs.Use> verb = lexicon.verbs().at(clause, 0);
        if (verb.filter(use -> use.kind() == VerbKind.USE || use.kind() == VerbKind.SWIPE)
                .isPresent()) {
            return true;
        }
        boolean valueFollows = after.find(at -> after.word(at).equals("to")
                        && (after.isQuote(at + 1) || after.word(at + 1).matches("\\d+")))
                < after.size();
        if (valueFollows && verb.filter(use -> use.kind() == VerbKind.SET).isPresent() && !clause.has("to")) {
            return false;
        }
        boolean leadsTo = verb.filter(use -> use.kind() == VerbKind.RETURN
                        || (use.kind() != VerbKind.TOUCH && lexicon.is("takes-to", use.lemma())))
                .isPresent();
        boolean hasObject =
                lexicon.is("determiner", after.word(1)) || lexicon.is("pronoun", after.word(1)) || after.isQuote(1);
        return hasObject || !((leadsTo && !clause.has("to")) || lexicon.is("takes-to", before.lastWord()));
    }

    /** A main clause that follows its opening with no comma: "In the menu tap Save". */
    private boolean startsUnmarked(Phrase sentence, int at, Phrase sofar) {
        if (sofar.size() < 2
                || lexicon.is("determiner", sofar.lastWord())
                || lexicon.is("preposition", sofar.lastWord())) {
            return false;
        }
        boolean verbIsAwaited = Stream.of("user", "lead-in", "auxiliary", "negation")
                .anyMatch(list -> lexicon.before(list, sofar).size() < sofar.size());
        if (verbIsAwaited || sentence.isLabel(at) || at + 1 == sentence.size()) {
            return false;
        }
        // In "without internet access the app fails" the words after "access" are a subject.
        boolean beforeSubject = sentence.from(at + 2).upTo(3).has(lexicon.set("finite"));
        boolean beforeObject =
                !beforeSubject && (sentence.isLabel(at + 1) || lexicon.is("determiner", sentence.word(at + 1)));
        return sentence.word(at).equals("i")
                || lexicon.verbs()
                        .at(sentence, at)
                        .filter(use -> use.form() == Verbs.Form.BASE
                                && (use.kind().isGesture()
                                        || beforeObject
                                        || use.length() > 1
                                        || use.lemma().equals("go")))
                        .filter(use ->
                                !lexicon.is("widget", sentence.word(at + 1)) && !lexicon.is("place", sentence.word(at)))
                        .isPresent();
    }
}
