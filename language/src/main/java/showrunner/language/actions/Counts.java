package showrunner.language.actions;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.language.syntax.Phrase;

/** Reads numbers, and how often something is to be done. */
final class Counts {
    private static final List<String> NUMBERS = List.of(
            "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");
    private static final Pattern DIGITS = Pattern.compile("\\d{1,6}");
    private static final Pattern TIMES_X = Pattern.compile("(\\d{1,3})x|x(\\d{1,3})");
    private static final Set<String> VAGUE =
            Set.of("several", "few", "multiple", "many", "couple", "of", "a", "more", "some");
    private static final int A_FEW = 3;
    private static final int MOST_TIMES = 100;

    /** How often, and the phrase without the words that said so. */
    record Repeated(int times, Phrase rest) {}

    private Counts() {}

    static OptionalInt number(String word) {
        if (DIGITS.matcher(word).matches()) {
            return OptionalInt.of(Integer.parseInt(word));
        }
        return NUMBERS.contains(word) ? OptionalInt.of(NUMBERS.indexOf(word)) : OptionalInt.empty();
    }

    static Repeated in(Phrase phrase) {
        for (int at = 0; at < phrase.size(); at++) {
            String word = phrase.word(at);
            Matcher times = TIMES_X.matcher(word);
            if (word.equals("twice") || word.equals("thrice") || word.equals("repeatedly")) {
                return new Repeated(word.equals("twice") ? 2 : A_FEW, phrase.without(at, at + 1));
            }
            // Alone or after "to", "2x" is a label or a value.
            if (at > 0
                    && at == phrase.size() - 1
                    && times.matches()
                    && !Set.of("to", "on", "the", "speed").contains(phrase.word(at - 1))) {
                return repeated(Integer.parseInt(word.replace("x", "")), phrase.upTo(at));
            }
            if (word.equals("times")) {
                int start = at;
                while (VAGUE.contains(phrase.word(start - 1))) {
                    start--;
                }
                OptionalInt count = number(phrase.word(start - 1));
                if (count.isPresent() && (start == at || phrase.word(start).equals("more"))) {
                    return repeated(count.getAsInt(), phrase.without(start - 1, at + 1));
                }
                if (start < at) {
                    return new Repeated(A_FEW, phrase.without(start, at + 1));
                }
            }
        }
        return new Repeated(1, phrase);
    }

    private static Repeated repeated(int times, Phrase rest) {
        return new Repeated(Math.max(1, Math.min(times, MOST_TIMES)), rest);
    }
}
