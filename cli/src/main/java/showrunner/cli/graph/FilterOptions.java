package showrunner.cli.graph;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import showrunner.cli.UsageException;
import showrunner.trackers.IssueFilter;

/** The flags that choose which issues are read. */
final class FilterOptions {
    @Option(
            names = "--label",
            paramLabel = "NAME",
            description = "Only issues with this label, or with any of several.")
    private List<String> labels = new ArrayList<>();

    @Option(names = "--exclude-label", paramLabel = "NAME", description = "No issues with this label.")
    private List<String> excludedLabels = new ArrayList<>();

    @Option(names = "--since", paramLabel = "YYYY-MM-DD", description = "Only issues changed on or after this day.")
    private @Nullable String since;

    @Option(names = "--until", paramLabel = "YYYY-MM-DD", description = "Only issues created on or before this day.")
    private @Nullable String until;

    IssueFilter filter() {
        return new IssueFilter(labels, excludedLabels, midnight("--since", since, 0), midnight("--until", until, 1));
    }

    private static @Nullable Instant midnight(String flag, @Nullable String day, int daysLater) {
        try {
            return day == null
                    ? null
                    : LocalDate.parse(day).plusDays(daysLater).atStartOfDay().toInstant(ZoneOffset.UTC);
        } catch (DateTimeParseException e) {
            throw new UsageException(flag + ": \"" + day + "\" is not a day such as 2025-03-31.");
        }
    }
}
