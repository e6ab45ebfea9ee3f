package showrunner.benchmarks.realapps;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The counts of one app, or of one part of the suite. */
final class Tally {
    /** What is counted. */
    enum Count {
        STORIES("Stories"),
        CORRECT("Played correctly"),
        WRONGLY_COMPLETED("Completed wrongly"),
        FAULTS("Faults"),
        FOUND("Found"),
        ONLY_STOPPED("Only stopped the story"),
        KNOWN_BUGS("Known bugs"),
        KNOWN_BUGS_FOUND("Found"),
        OTHER_DEFECTS("Other defects on unchanged builds"),
        ACTIONS("Actions"),
        CALLS("Calls"),
        TOKENS("Input tokens");

        private final String heading;

        Count(String heading) {
            this.heading = heading;
        }
    }

    private final Map<Count, Long> counts = new EnumMap<>(Count.class);

    static String headings() {
        return Stream.of(Count.values())
                        .map(count -> count.heading)
                        .collect(Collectors.joining(" | ", "| Apps | ", " |\n"))
                + "|---".repeat(Count.values().length + 1) + "|";
    }

    long get(Count count) {
        return counts.getOrDefault(count, 0L);
    }

    void add(Count count, long more) {
        counts.merge(count, more, Long::sum);
    }

    void addIf(boolean condition, Count count) {
        add(count, condition ? 1 : 0);
    }

    void add(Tally other) {
        other.counts.forEach(this::add);
    }

    String row(String name) {
        return Stream.of(Count.values())
                .map(count -> Long.toString(get(count)))
                .collect(Collectors.joining(" | ", "| " + name + " | ", " |"));
    }
}
