package showrunner.scenarios.files;

import java.util.List;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.Step;
import showrunner.scenarios.cases.WrittenCase;

/** How small and how large a scenario may be. */
public final class ScenarioLimits {
    static final String NO_STEPS = "no steps; write them as a list, such as \"1. Open Settings\"";

    private static final int MOST_STEPS = 1000;
    private static final int LONGEST_STEP = 10_000;

    private static final int MOST_SCENARIOS = 1000;
    private static final int MOST_LINES = 50_000;

    private ScenarioLimits() {}

    static void checkLines(String text, String origin) {
        if (text.lines().count() > MOST_LINES) {
            throw new BadScenarioException(origin, MOST_LINES + 1, "more than the limit of " + MOST_LINES + " lines");
        }
    }

    static void checkScenarios(int count, String origin) {
        if (count > MOST_SCENARIOS) {
            throw new BadScenarioException(
                    origin, "more than the limit of " + MOST_SCENARIOS + " scenarios in one file");
        }
    }

    public static void checkCount(List<Step> steps, String origin) {
        if (steps.size() > MOST_STEPS) {
            throw new BadScenarioException(
                    origin, steps.get(MOST_STEPS).line(), "more than the limit of " + MOST_STEPS + " steps");
        }
    }

    static List<Step> checked(List<Step> steps, String origin, int line, String whenEmpty) {
        if (steps.isEmpty()) {
            throw new BadScenarioException(origin, line, whenEmpty);
        }
        checkCount(steps, origin);
        for (Step step : steps) {
            if (Math.max(step.expectations().size(), step.failures().size()) > WrittenCase.MOST_RESULTS) {
                throw new BadScenarioException(
                        origin,
                        step.line(),
                        "this step has more than the limit of " + WrittenCase.MOST_RESULTS + " results");
            }
            if (step.text().length() > LONGEST_STEP) {
                throw new BadScenarioException(
                        origin, step.line(), "this step is longer than the limit of " + LONGEST_STEP + " characters");
            }
        }
        return steps;
    }
}
