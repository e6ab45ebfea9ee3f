package showrunner.agents.orchestrator;

import java.time.Duration;
import java.util.Optional;
import java.util.function.IntSupplier;
import showrunner.agents.checks.BlankScreenCheck;
import showrunner.agents.checks.EndlessSpinnerCheck;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Cue;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Refusal;
import showrunner.agents.stage.Retrace;
import showrunner.agents.stage.Stage;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Screen;
import showrunner.device.SystemPrompts;

/**
 * Deals with what is not the story's business after a move: answers system prompts, brings the app back when it was
 * left by accident, and gives a loading or empty screen its time.
 */
final class Usher {
    private static final int MOST_PROMPTS = 4;
    private static final Duration PAUSE = Duration.ofSeconds(5);

    private final Stage stage;
    private final Retrace.Hand hand;

    Usher(Stage stage, Retrace.Hand hand) {
        this.stage = stage;
        this.hand = hand;
    }

    /** After a crash it does nothing: whether to go on is for the one who plays to decide. */
    void settle(Beat beat, IntSupplier actionsLeft) {
        Cue cue = beat.cue();
        try {
            if (beat.fatal() || actionsLeft.getAsInt() <= 0) {
                return;
            }
            if (!cue.allows(Cue.Leeway.KEEP_PROMPT) || !SystemPrompts.isPermissionPrompt(screen())) {
                answerPrompts(cue);
                if (!cue.allows(Cue.Leeway.LEAVE_APP) && beat.kind() != ActionKind.HOME) {
                    comeBack(beat);
                }
            }
            if (stage.inApp()) {
                await(beat, actionsLeft);
            }
        } catch (Refusal refused) {
            // The avoid list forbids the way out. The Player meets the screen as it is, and says so if it is stuck.
        }
    }

    private void answerPrompts(Cue cue) throws Refusal {
        for (int i = 0; i < MOST_PROMPTS; i++) {
            Optional<Control> answer = SystemPrompts.answer(screen());
            if (answer.isEmpty()) {
                return;
            }
            hand.perform(Moves.tap(answer.get(), stage.view()), cue.aside("Answer a system prompt"));
        }
    }

    private void comeBack(Beat beat) throws Refusal {
        Cue cue = beat.cue().aside("Return to the app");
        if (!stage.inApp() && !died() && beat.kind() != ActionKind.BACK) {
            hand.perform(Moves.of(ActionKind.BACK), cue);
        }
        if (!stage.inApp() && !died()) {
            hand.perform(Moves.of(ActionKind.LAUNCH), cue);
        }
    }

    private void await(Beat beat, IntSupplier actionsLeft) throws Refusal {
        Cue cue = beat.cue().aside("Wait for the screen to load");
        boolean sameScreen = beat.before().id().equals(stage.view().id()) && beat.kind() != ActionKind.LAUNCH;
        if (!sameScreen && BlankScreenCheck.blank(stage.view())) {
            hand.perform(Moves.waitFor(PAUSE), cue);
        }
        if (sameScreen && EndlessSpinnerCheck.loading(beat.before())) {
            return;
        }
        long pauses = EndlessSpinnerCheck.PATIENCE.dividedBy(PAUSE);
        for (int i = 0; i < pauses && EndlessSpinnerCheck.loading(stage.view()) && actionsLeft.getAsInt() > 0; i++) {
            hand.perform(Moves.waitFor(PAUSE), cue);
        }
    }

    private boolean died() {
        return stage.take().size() > 0 && stage.take().last().fatal();
    }

    private Screen screen() {
        return stage.view().screen();
    }
}
