package showrunner.reports.finding;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import showrunner.reports.finding.Finding.Severity;
import showrunner.reports.verdict.Decision;

/** What a reader is told of a bug, and a reviewer may edit. */
public record Description(Severity severity, String summary, List<String> steps, String expected, String actual) {
    public Description {
        steps = List.copyOf(steps);
    }

    Description edited(Decision.Edit edit) {
        return new Description(
                Arrays.stream(Severity.values())
                        .filter(level -> level.name().equalsIgnoreCase(edit.severity()))
                        .findFirst()
                        .orElse(severity),
                requireNonNullElse(edit.summary(), summary),
                edit.steps() == null || edit.steps().isEmpty() ? steps : edit.steps(),
                requireNonNullElse(edit.expected(), expected),
                requireNonNullElse(edit.actual(), actual));
    }
}
