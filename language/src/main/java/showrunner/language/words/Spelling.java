package showrunner.language.words;

/** Tells a slip of the finger from another word. */
public final class Spelling {
    private static final int SHORTEST_FORGIVEN = 6;

    private Spelling() {}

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
