package showrunner.agents.player;

import java.util.List;
import java.util.Optional;
import showrunner.agents.planner.SubStep;
import showrunner.controls.steps.Instruction;
import showrunner.controls.steps.InstructionReader;
import showrunner.controls.steps.StepRoutines;
import showrunner.language.Words;

/** Plays with no model: code carries out what the sub-step's words name, once, and the rest is refused. */
public final class BuiltinPlayer implements Player {
    private final InstructionReader reader;
    private final StepRoutines routines;

    public BuiltinPlayer(InstructionReader reader, StepRoutines routines) {
        this.reader = reader;
        this.routines = routines;
    }

    @Override
    public Choice choose(Attempt attempt) {
        if (!attempt.refusals().isEmpty()) {
            return new Choice.Stuck(attempt.refusals().get(0));
        }
        SubStep subStep = attempt.subStep();
        List<Instruction> instructions = Optional.ofNullable(subStep.instruction())
                .or(() -> routines.exactly(subStep.text(), attempt.view()))
                .map(List::of)
                .orElseGet(() -> reader.read(subStep.text(), ""));
        if (instructions.isEmpty()) {
            return new Choice.Stuck("No action was found in " + Words.quote(subStep.text()) + ".");
        }
        return new Choice.Perform(actor -> {
            for (Instruction instruction : instructions) {
                routines.of(instruction).perform(actor);
            }
        });
    }
}
