package showrunner.language;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import showrunner.language.words.Spelling;
import showrunner.language.words.Terms;

/**
 * How well a control's label fits the words of a step. Thread-safe.
 *
 * <p>The same words score 1; the same but for endings, synonyms and words such as "button", above 0.85; a label that
 * holds the wanted words among others, 0.55 to 0.85; and opposites ("Import", "Export") or other numbers at most 0.3.
 */
public final class TextSimilarity {
    private static final int MOST_TEXTS_KEPT = 20_000;
    private static final int LONGEST_TEXT = 300;
    private static final double GENERIC_WEIGHT = 0.12;
    private static final double CONFLICT_CEILING = 0.3;
    /** Short texts that have nothing in common still reach about this cosine. */
    private static final double UNRELATED_COSINE = 0.3;

    private record Phrase(String letters, List<String> terms) {}

    private final Embedder embedder;
    private final Terms terms = new Terms();
    private final Map<String, Phrase> phrases = new ConcurrentHashMap<>();
    private final Map<String, float[]> vectors = new ConcurrentHashMap<>();

    public TextSimilarity(Embedder embedder) {
        this.embedder = embedder;
    }

    /** From 0 to 1, by words and, where they leave doubt, by meaning. The label may be a resource id. */
    public double score(String wanted, String label) {
        double byWords = wordScore(wanted, label);
        Phrase first = phrase(wanted);
        Phrase second = phrase(label);
        if (byWords >= 0.85 || first.terms().isEmpty() || second.terms().isEmpty() || conflict(first, second)) {
            return byWords;
        }
        double cosine = Embedder.cosine(vector(wanted), vector(label));
        double byMeaning = 0.8 * Math.max(0, (cosine - UNRELATED_COSINE) / (1 - UNRELATED_COSINE));
        return Math.max(byWords, Math.max(0.85 * byMeaning, (byWords + byMeaning) / 2));
    }

    /** As {@link #score}, by words alone: it never loads the model, and is 0 for texts with no word in common. */
    public double wordScore(String wanted, String label) {
        Phrase first = phrase(wanted);
        Phrase second = phrase(label);
        if (!wanted.isBlank() && wanted.strip().equalsIgnoreCase(label.strip())) {
            return 1;
        }
        if (first.terms().isEmpty() || second.terms().isEmpty()) {
            return 0;
        }
        if (first.letters().equals(second.letters())) {
            return 0.99;
        }
        double found = covered(first, second);
        double explained = covered(second, first);
        double score = 0.96 * (0.4 * found + 0.2 * explained + 0.4 * Math.sqrt(found * explained));
        return conflict(first, second) ? CONFLICT_CEILING * score : score;
    }

    /** How literally the label says what is wanted. No word counts for another by its meaning alone. */
    public Fit fit(String wanted, String label) {
        return fit(wanted, label, term -> terms.isDecisive(term) && !Terms.isNumber(term));
    }

    /** Likewise for one of a list's options, which may say anything besides the value, but no other size or degree. */
    public Fit fitOfOption(String value, String label) {
        return fit(
                value,
                label,
                term -> Set.of("extra", "very", "not", "no", "never").contains(term));
    }

    /** Whether the text has the word that names the thing: "queue" of "the play queue". */
    public boolean mentions(String text, String thing) {
        List<String> words = phrase(thing).terms();
        return words.stream()
                .filter(term -> !terms.isGeneric(term))
                .reduce((first, second) -> second)
                .or(() -> words.stream().findFirst())
                .filter(phrase(text).terms()::contains)
                .isPresent();
    }

    private Fit fit(String wanted, String label, Predicate<String> changesMeaning) {
        boolean numbers = wanted.chars().anyMatch(Character::isDigit);
        if (!wanted.isBlank()
                && (Words.same(wanted, label) && !numbers
                        || phrase(wanted).letters().equals(phrase(label).letters())
                                && !phrase(wanted).letters().isEmpty()
                                && (!numbers || Words.same(wanted, label)))) {
            return Fit.SAME;
        }
        // The number before an entry of a numbered list is no part of its name.
        if (!wanted.isBlank() && Words.same(wanted, label.replaceFirst("^\\d{1,2}[.)]\\s+", "")) && !numbers) {
            return Fit.EQUIVALENT;
        }
        Set<String> first = literalTerms(spacedAs(label, wanted));
        Set<String> second = literalTerms(spacedAs(wanted, label));
        List<String> lacking =
                first.stream().filter(term -> !second.contains(term)).toList();
        List<String> added =
                second.stream().filter(term -> !first.contains(term)).toList();
        boolean shares = first.stream()
                .anyMatch(term -> second.contains(term)
                        && (!terms.isGeneric(term) || first.stream().allMatch(terms::isGeneric) && lacking.isEmpty()));
        boolean lacks = !lacking.stream().allMatch(terms::isGeneric);
        boolean adds = !added.stream().allMatch(terms::isGeneric);
        if (!shares || (!lacking.isEmpty() && !added.isEmpty() && lacks == adds)) {
            return Fit.NONE;
        }
        if (adds) {
            return added.stream().anyMatch(changesMeaning) ? Fit.NONE : Fit.MORE;
        }
        return lacks ? lacking.stream().anyMatch(terms::isDecisive) ? Fit.NONE : Fit.FEWER : Fit.EQUIVALENT;
    }

    /** The text with two words joined that the other writes as one: "bank holidays" beside "Bankholidays". */
    private static String spacedAs(String other, String text) {
        List<String> words = List.of(Words.plain(text).split(" "));
        List<String> others = List.of(Words.plain(other).split(" "));
        return IntStream.range(1, words.size())
                .filter(i ->
                        Character.isLetter(words.get(i).charAt(0)) && others.contains(words.get(i - 1) + words.get(i)))
                .mapToObj(i -> Words.plain(text)
                        .replace(words.get(i - 1) + " " + words.get(i), words.get(i - 1) + words.get(i)))
                .findFirst()
                .orElse(text);
    }

    private Set<String> literalTerms(String text) {
        return phrase(text).terms().stream().map(terms::interchangeable).collect(Collectors.toSet());
    }

    /** The share of one phrase's terms that the other has. */
    private double covered(Phrase phrase, Phrase by) {
        double total = 0;
        double matched = 0;
        for (String term : phrase.terms()) {
            double weight = terms.isGeneric(term) ? GENERIC_WEIGHT : 1;
            total += weight;
            matched += weight
                    * by.terms().stream()
                            .mapToDouble(other -> match(term, other))
                            .max()
                            .orElse(0);
        }
        return matched / total;
    }

    private double match(String term, String other) {
        if (term.equals(other)) {
            return 1;
        }
        if (Terms.isNumber(term) || terms.areOpposite(term, other)) {
            return 0;
        }
        if (terms.areRelated(term, other) || Spelling.isSlip(term, other)) {
            return 0.78;
        }
        boolean shortened = term.startsWith(other) || other.startsWith(term);
        return shortened && Math.min(term.length(), other.length()) >= 4 ? 0.55 : 0;
    }

    private boolean conflict(Phrase first, Phrase second) {
        return first.terms().stream()
                .filter(term -> !second.terms().contains(term))
                .anyMatch(term -> second.terms().stream()
                        .anyMatch(other -> !first.terms().contains(other) && terms.areOpposite(term, other)));
    }

    private Phrase phrase(String text) {
        return remembered(phrases, text, head -> new Phrase(String.join("", Terms.words(head)), terms.of(head)));
    }

    /** One text at a time, so that a score never depends on what was scored before. */
    private float[] vector(String text) {
        return remembered(
                vectors,
                text,
                head -> embedder.embed(List.of(String.join(" ", Terms.words(head))))
                        .get(0));
    }

    private static <T> T remembered(Map<String, T> cache, String text, Function<String, T> compute) {
        if (cache.size() > MOST_TEXTS_KEPT) {
            cache.clear();
        }
        return cache.computeIfAbsent(text.substring(0, Math.min(text.length(), LONGEST_TEXT)), compute);
    }
}
