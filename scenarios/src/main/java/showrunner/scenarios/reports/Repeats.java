package showrunner.scenarios.reports;

import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import showrunner.scenarios.Step;

/** Spells out "Repeat steps 2-4 twice". */
final class Repeats {
    private static final Pattern REPEAT = Pattern.compile(
            "(?i)(?:now |then )?(?:repeat|redo|do) steps? #?(\\d{1,3})(?: ?(-|–|to|through|and|&) ?#?(\\d{1,3}))?(?: (?:again|once(?: more)?|(twice)|(\\d) (?:more )?times))?\\.?");

    private static final int MOST_STEPS = 1_000;

    private Repeats() {}

    /**
     * The steps to take again; none if the text asks for something else or names no earlier step.
     *
     * @param ordinals the number that each step has in its list
     */
    static List<Step> askedBy(String text, List<Step> steps, List<Integer> ordinals) {
        Matcher repeat = REPEAT.matcher(text);
        if (!repeat.matches() || steps.size() > MOST_STEPS) {
            return List.of();
        }
        int first = Integer.parseInt(repeat.group(1));
        int last = repeat.group(3) == null ? first : Integer.parseInt(repeat.group(3));
        boolean onlyEnds = "and".equals(repeat.group(2)) || "&".equals(repeat.group(2));
        int times = repeat.group(4) != null ? 2 : repeat.group(5) == null ? 1 : Integer.parseInt(repeat.group(5));
        List<Step> once = IntStream.range(0, steps.size())
                .filter(at -> onlyEnds
                        ? ordinals.get(at) == first || ordinals.get(at) == last
                        : ordinals.get(at) >= first && ordinals.get(at) <= last)
                .mapToObj(steps::get)
                .toList();
        return Collections.nCopies(times, once).stream().flatMap(List::stream).toList();
    }
}
