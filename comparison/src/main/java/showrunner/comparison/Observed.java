package showrunner.comparison;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One thing that a step showed or did.
 *
 * @param source what showed it, such as a view's class and id
 * @param text as the report gives it
 * @param comparable the same, without today's date and the time of day
 */
record Observed(String source, String text, String comparable) {
    /** Equal for two readings of a counter. */
    String shape() {
        return source + "|" + comparable.replaceAll("\\d+", "0");
    }

    Observed withoutNumbers() {
        return new Observed(source, text, shape());
    }

    /** Those of the first list that the second lacks, as often as it lacks them. */
    static List<Observed> missing(List<Observed> these, List<Observed> from, Function<Observed, String> by) {
        List<String> unmatched = from.stream().map(by).collect(Collectors.toCollection(ArrayList::new));
        List<Observed> missing = new ArrayList<>();
        for (Observed one : these) {
            if (!unmatched.remove(by.apply(one))) {
                missing.add(one);
            }
        }
        return missing;
    }
}
