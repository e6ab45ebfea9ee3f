package showrunner.agents.planner;

import java.util.List;
import showrunner.graph.Route;
import showrunner.reports.evidence.Citation;

/**
 * A Planner's answer.
 *
 * @param whole whether the sub-steps are expected to finish the step
 * @param knowledge what the graph offered for it
 */
public record Plan(Status status, List<SubStep> subSteps, boolean whole, String reason, List<Citation> knowledge) {
    /** What is to happen with the step. */
    public enum Status {
        PLAY,
        DONE,
        IMPOSSIBLE
    }

    public static Plan play(List<SubStep> subSteps, String reason) {
        return new Plan(Status.PLAY, subSteps, true, reason, List.of());
    }

    public static Plan done(String reason) {
        return new Plan(Status.DONE, List.of(), true, reason, List.of());
    }

    public static Plan impossible(String reason) {
        return new Plan(Status.IMPOSSIBLE, List.of(), true, reason, List.of());
    }

    static Citation cite(Route route) {
        return new Citation(route.goal(), route.goal() + ": " + String.join(" > ", route.steps()), route.sources());
    }
}
