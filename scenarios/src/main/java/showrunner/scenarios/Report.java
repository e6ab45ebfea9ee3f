package showrunner.scenarios;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A bug report, taken apart.
 *
 * @param steps those of the first case, each with the results that the report gives beside it
 * @param expected what should have happened in the end
 * @param actual what happened instead
 * @param otherCases further ways to the failure that the report gives; they have no other cases themselves
 * @param exception the class of the exception that the report names, qualified if the report qualifies it
 * @param request whether it asks for a feature, so that what it expects is no oracle
 * @param unread whether it seems to tell how to reach a failure in words that the rules could not take apart; such a
 *     report is worth a model's time
 */
public record Report(
        String summary,
        List<String> preconditions,
        List<Step> steps,
        List<String> expected,
        List<String> actual,
        List<Report> otherCases,
        @Nullable String exception,
        boolean request,
        boolean unread) {

    public Report {
        preconditions = List.copyOf(preconditions);
        steps = List.copyOf(steps);
        expected = List.copyOf(expected);
        actual = List.copyOf(actual);
        otherCases = List.copyOf(otherCases);
    }

    /** A report of one case that names no exception. */
    public Report(
            String summary, List<String> preconditions, List<Step> steps, List<String> expected, List<String> actual) {
        this(summary, preconditions, steps, expected, actual, List.of(), null, false, false);
    }

    /** This case, then the others. */
    public List<Report> cases() {
        return Stream.concat(Stream.of(this), otherCases.stream()).toList();
    }

    /** This case as a scenario, whose actual results include the failures seen at its steps. */
    public Scenario toScenario(String id, String origin) {
        List<String> failures = Stream.concat(steps.stream().flatMap(step -> step.failures().stream()), actual.stream())
                .distinct()
                .toList();
        return new Scenario(
                id, summary.isBlank() ? id : summary, origin, List.of(), preconditions, steps, expected, failures);
    }
}
