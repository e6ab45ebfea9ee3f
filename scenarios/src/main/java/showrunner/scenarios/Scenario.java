package showrunner.scenarios;

import java.util.List;

/**
 * A short user story to play.
 *
 * @param id what names the scenario in runs and findings; by default its file's name
 * @param origin the file or report it came from, for messages such as {@code checkout.md:7}
 * @param expected what should hold after the last step
 * @param actual the failure that a bug report describes; empty for a tester's scenario
 */
public record Scenario(
        String id,
        String name,
        String origin,
        List<String> tags,
        List<String> preconditions,
        List<Step> steps,
        List<String> expected,
        List<String> actual) {

    public Scenario {
        tags = List.copyOf(tags);
        preconditions = List.copyOf(preconditions);
        steps = List.copyOf(steps);
        expected = List.copyOf(expected);
        actual = List.copyOf(actual);
    }

    public Scenario withId(String other) {
        return new Scenario(other, name, origin, tags, preconditions, steps, expected, actual);
    }

    public Scenario withName(String other) {
        return new Scenario(id, other, origin, tags, preconditions, steps, expected, actual);
    }

    public Scenario withSteps(List<Step> others) {
        return new Scenario(id, name, origin, tags, preconditions, others, expected, actual);
    }

    /** A scenario of steps alone, which comes from no file. */
    public static Scenario of(String id, String name, List<String> steps) {
        List<Step> plain = steps.stream().map(Step::of).toList();
        return new Scenario(id, name, id, List.of(), List.of(), plain, List.of(), List.of());
    }
}
