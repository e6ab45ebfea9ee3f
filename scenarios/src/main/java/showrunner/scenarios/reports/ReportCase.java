package showrunner.scenarios.reports;

import java.util.ArrayList;
import java.util.List;
import showrunner.scenarios.Step;

/** One way to a failure, in the making. Results belong to the case's end until another step follows them. */
final class ReportCase {
    final List<String> preconditions = new ArrayList<>();
    final List<Step> steps = new ArrayList<>();
    final List<String> expected = new ArrayList<>();
    final List<String> actual = new ArrayList<>();

    /** What was seen since the last step with no word to say that it was wrong. Only at the end is it the failure. */
    final List<String> seen = new ArrayList<>();

    /** The number that each step's item has in its list, or -1. */
    final List<Integer> ordinals = new ArrayList<>();

    void add(String text, Line line, int ordinal) {
        if (!steps.isEmpty()) {
            Step last = steps.remove(steps.size() - 1);
            steps.add(new Step(last.text(), last.line(), expected, actual));
        }
        expected.clear();
        actual.clear();
        seen.clear();
        steps.add(new Step(text, line.number(), List.of()));
        ordinals.add(ordinal);
    }

    /** Another case that starts as this one does and parts from it at the item with this number. */
    ReportCase branch(int ordinal) {
        ReportCase other = new ReportCase();
        other.preconditions.addAll(preconditions);
        for (int at = 0; at < steps.size() && ordinals.get(at) < ordinal; at++) {
            other.steps.add(new Step(steps.get(at).text(), steps.get(at).line(), List.of()));
            other.ordinals.add(ordinals.get(at));
        }
        return other;
    }

    boolean tellsFailure() {
        return !actual.isEmpty()
                || steps.stream().anyMatch(step -> !step.failures().isEmpty());
    }

    boolean tellsExpectation() {
        return !expected.isEmpty()
                || steps.stream().anyMatch(step -> !step.expectations().isEmpty());
    }
}
