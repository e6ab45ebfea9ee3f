package showrunner.agents.suite;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import showrunner.scenarios.Scenario;

/** One machine's share of a suite. Every machine must be given the same scenarios; their order does not matter. */
public record Shard(int number, int of) {

    public Shard {
        if (number < 1 || number > of) {
            throw new BadRunException("A shard is I/N with I from 1 to N, not " + number + "/" + of + ".");
        }
    }

    public static Shard parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,6})/(\\d{1,6})").matcher(text.strip());
        if (!parts.matches()) {
            throw new BadRunException("--shard takes I/N, such as 2/4, not \"" + text + "\".");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    public List<Scenario> pick(List<Scenario> scenarios) {
        if (of == 1) {
            return scenarios;
        }
        List<Scenario> sorted = scenarios.stream()
                .sorted(Comparator.comparing(Scenario::id)
                        .thenComparing(Scenario::name)
                        .thenComparing(scenario -> scenario.steps().toString()))
                .toList();
        return IntStream.range(0, sorted.size())
                .filter(index -> index % of == number - 1)
                .mapToObj(sorted::get)
                .toList();
    }
}
