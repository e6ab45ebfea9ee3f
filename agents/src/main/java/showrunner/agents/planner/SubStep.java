package showrunner.agents.planner;

import org.jspecify.annotations.Nullable;
import showrunner.controls.steps.Instruction;

/**
 * One thing for the Player to do.
 *
 * @param instruction its reading, where the Planner has read it already
 */
public record SubStep(String text, @Nullable Instruction instruction) {
    public static SubStep of(String text) {
        return new SubStep(text, null);
    }

    static SubStep of(Instruction instruction) {
        return new SubStep(instruction.action().text(), instruction);
    }
}
