package showrunner.agents.planner;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.graph.Route;
import showrunner.reports.evidence.Citation;
import showrunner.trace.ActionContext;

/**
 * A Planner's answer.
 *
 * @param whole whether the sub-steps are expected to finish the step
 * @param knowledge what the graph offered for it
 * @param flags {@code LEAVE_APP} if the step means to end outside the app, and {@code KEEP_PROMPT} if the story answers a
 *     permission prompt itself
 */
public record Plan(
        Status status,
        List<SubStep> subSteps,
        boolean whole,
        String reason,
        List<Citation> knowledge,
        Set<ActionContext.Flag> flags) {

    /** What is to happen with the step. */
    public enum Status {
        PLAY,
        DONE,
        IMPOSSIBLE
    }

    public static Plan play(List<SubStep> subSteps, String reason) {
        return new Plan(Status.PLAY, subSteps, true, reason, List.of(), Set.of());
    }

    public static Plan done(String reason) {
        return new Plan(Status.DONE, List.of(), true, reason, List.of(), Set.of());
    }

    public static Plan impossible(String reason) {
        return new Plan(Status.IMPOSSIBLE, List.of(), true, reason, List.of(), Set.of());
    }

    static Set<ActionContext.Flag> flags(boolean leavesApp, boolean keepsPrompt) {
        return Stream.of(ActionContext.Flag.LEAVE_APP, ActionContext.Flag.KEEP_PROMPT)
                .filter(flag -> flag == ActionContext.Flag.LEAVE_APP ? leavesApp : keepsPrompt)
                .collect(Collectors.toSet());
    }

    static Citation cite(Route route) {
        return new Citation(route.goal(), route.goal() + ": " + String.join(" > ", route.steps()), route.sources());
    }
}
