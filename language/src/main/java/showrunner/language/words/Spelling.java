package showrunner.language.words;

import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Tells a slip of the finger from another word. */
public final class Spelling {
    private static final int SHORTEST_FORGIVEN = 6;

    private Spelling() {}

    /** Whether some run of the text's words is the phrase, but for a slip in about one letter of five. */
    public static boolean nearlyHolds(String text, String phrase) {
        String wanted = phrase.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
        String[] words = text.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+");
        var distance = new LevenshteinDistance(Math.max(Math.min(2, wanted.length() / 2), wanted.length() / 4));
        for (int start = 0; start < words.length; start++) {
            var run = new StringBuilder();
            for (int end = start; end < words.length && run.length() <= wanted.length(); end++) {
                if (distance.apply(run.append(words[end]), wanted) >= 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether long words differ by one letter added, dropped or changed, or by two swapped, after the first. */
    public static boolean isSlip(String first, String second) {
        if (Math.max(first.length(), second.length()) < SHORTEST_FORGIVEN
                || Math.abs(first.length() - second.length()) > 1
                || first.equals(second)) {
            return false;
        }
        int same = 0;
        while (same < first.length() && same < second.length() && first.charAt(same) == second.charAt(same)) {
            same++;
        }
        String one = first.substring(same);
        String other = second.substring(same);
        if (same == 0) {
            return false;
        }
        if (one.length() != other.length()) {
            return one.endsWith(other) || other.endsWith(one);
        }
        return one.substring(1).equals(other.substring(1))
                || (one.charAt(0) == other.charAt(1)
                        && one.charAt(1) == other.charAt(0)
                        && one.substring(2).equals(other.substring(2)));
    }
}
