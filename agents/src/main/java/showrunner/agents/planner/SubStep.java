package showrunner.agents.planner;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.language.StepAction;

/**
 * One thing for the Player to do.
 *
 * @param parsed its action, where the Planner has parsed it already
 * @param replaces the scenario's own sub-step that a borrowed one is played in place of
 */
public record SubStep(
        String text,
        @Nullable StepAction parsed,
        Origin origin,
        @Nullable SubStep replaces) {
    /** Where a sub-step comes from, which decides how far the built-in Player looks for its control. */
    public enum Origin {
        STEP,
        /** The step's own, on a last try that may leave the screen to look for it. */
        ROAMING,
        /** A reporter's, from the graph. */
        BORROWED,
        /** The answer to a dialog. */
        ANSWER
    }

    public static SubStep of(String text) {
        return new SubStep(text, null, Origin.STEP, null);
    }

    static SubStep of(StepAction action) {
        return new SubStep(action.text(), action, Origin.STEP, null);
    }

    static SubStep borrowed(StepAction action, @Nullable SubStep replaces) {
        return new SubStep(action.text(), action, Origin.BORROWED, replaces);
    }

    static SubStep answer(StepAction action) {
        return new SubStep(action.text(), action, Origin.ANSWER, null);
    }

    public boolean roaming() {
        return origin == Origin.ROAMING;
    }

    SubStep roam() {
        return new SubStep(text, parsed, Origin.ROAMING, null);
    }

    /** The scenario's own sub-step that is still to do if this one is not played. */
    Optional<SubStep> own() {
        return origin == Origin.BORROWED ? Optional.ofNullable(replaces) : Optional.of(this);
    }
}
