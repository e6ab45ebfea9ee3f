package showrunner.scenarios.reports;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import showrunner.scenarios.Step;

/** Spells out "Repeat steps 2-4 twice". */
public final class Repeats {
    private static final List<String> COUNTS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final Pattern REPEAT = Pattern.compile(
            "(?i)(?:now |then |\\w+ly )?(?:repeat|redo|do) steps? #?(\\d{1,3})(?: ?(-|–|to|through|and|&) ?#?(\\d{1,3}))?"
                    + "(?: \\w+ly)?,?(?: (?:again|once(?: more)?|(twice|thrice)|(?:for )?(\\d{1,3}|"
                    + String.join("|", COUNTS) + ") (?:more )?times?))?"
                    + "(?: \\w+ly| more| in a row| in quick succession)?\\.?");

    private static final int MOST_STEPS = 1_000;

    private Repeats() {}

    /**
     * The steps to take again; none if the text asks for something else or names no earlier step.
     *
     * @param ordinals the number that each step has in its list
     */
    public static List<Step> askedBy(String text, List<Step> steps, List<Integer> ordinals) {
        Matcher repeat = REPEAT.matcher(text);
        if (!repeat.matches() || steps.size() > MOST_STEPS) {
            return List.of();
        }
        int first = Integer.parseInt(repeat.group(1));
        int last = repeat.group(3) == null ? first : Integer.parseInt(repeat.group(3));
        boolean onlyEnds = "and".equals(repeat.group(2)) || "&".equals(repeat.group(2));
        int times = times(repeat);
        List<Step> once = IntStream.range(0, steps.size())
                .filter(at -> onlyEnds
                        ? ordinals.get(at) == first || ordinals.get(at) == last
                        : ordinals.get(at) >= first && ordinals.get(at) <= last)
                .mapToObj(steps::get)
                .toList();
        return Collections.nCopies(times, once).stream()
                .flatMap(List::stream)
                .limit(MOST_STEPS + 1)
                .toList();
    }

    private static int times(Matcher repeat) {
        if (repeat.group(4) != null) {
            return repeat.group(4).equalsIgnoreCase("twice") ? 2 : 3;
        }
        String count = Objects.requireNonNullElse(repeat.group(5), "1").toLowerCase(Locale.ROOT);
        return COUNTS.contains(count) ? COUNTS.indexOf(count) + 1 : Integer.parseInt(count);
    }
}
