package showrunner.agents.orchestrator;

import java.time.Duration;
import java.util.Optional;
import java.util.function.IntSupplier;
import showrunner.agents.execution.Refusal;
import showrunner.agents.execution.Replayer;
import showrunner.agents.execution.Stage;
import showrunner.checks.BlankScreenCheck;
import showrunner.checks.EndlessSpinnerCheck;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Screen;
import showrunner.device.SystemPrompts;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Transition;

/**
 * Deals with what is not the story's business after a move: answers system prompts, brings the app back when it was
 * left by accident, and gives a loading or empty screen its time.
 */
final class InterruptionHandler {
    private static final int MOST_PROMPTS = 4;
    private static final Duration PAUSE = Duration.ofSeconds(5);

    private final Stage stage;
    private final Replayer.Hand hand;

    InterruptionHandler(Stage stage, Replayer.Hand hand) {
        this.stage = stage;
        this.hand = hand;
    }

    /** After a crash it does nothing: whether to go on is for the one who plays to decide. */
    void settle(Transition transition, IntSupplier actionsLeft) {
        ActionContext context = transition.context();
        try {
            if (transition.fatal() || actionsLeft.getAsInt() <= 0) {
                return;
            }
            if (!context.allows(ActionContext.Leeway.KEEP_PROMPT) || !SystemPrompts.isPermissionPrompt(screen())) {
                answerPrompts(context);
                if (!context.allows(ActionContext.Leeway.LEAVE_APP) && transition.kind() != ActionKind.HOME) {
                    comeBack(transition);
                }
            }
            if (stage.inApp()) {
                await(transition, actionsLeft);
            }
        } catch (Refusal refused) {
            // The avoid list forbids the way out. The Player meets the screen as it is, and says so if it is stuck.
        }
    }

    private void answerPrompts(ActionContext context) throws Refusal {
        for (int i = 0; i < MOST_PROMPTS; i++) {
            Optional<Control> answer = SystemPrompts.answer(screen());
            if (answer.isEmpty()) {
                return;
            }
            hand.perform(Moves.tap(answer.get(), stage.view()), context.aside("Answer a system prompt"));
        }
    }

    private void comeBack(Transition transition) throws Refusal {
        ActionContext context = transition.context().aside("Return to the app");
        if (!stage.inApp() && !died() && transition.kind() != ActionKind.BACK) {
            hand.perform(Moves.of(ActionKind.BACK), context);
        }
        if (!stage.inApp() && !died()) {
            hand.perform(Moves.of(ActionKind.LAUNCH), context);
        }
    }

    private void await(Transition transition, IntSupplier actionsLeft) throws Refusal {
        ActionContext context = transition.context().aside("Wait for the screen to load");
        boolean sameScreen =
                transition.before().id().equals(stage.view().id()) && transition.kind() != ActionKind.LAUNCH;
        if (!sameScreen && BlankScreenCheck.blank(stage.view())) {
            hand.perform(Moves.waitFor(PAUSE), context);
        }
        if (sameScreen && EndlessSpinnerCheck.loading(transition.before())) {
            return;
        }
        long pauses = EndlessSpinnerCheck.PATIENCE.dividedBy(PAUSE);
        for (int i = 0; i < pauses && EndlessSpinnerCheck.loading(stage.view()) && actionsLeft.getAsInt() > 0; i++) {
            hand.perform(Moves.waitFor(PAUSE), context);
        }
    }

    private boolean died() {
        return stage.trace().size() > 0 && stage.trace().last().fatal();
    }

    private Screen screen() {
        return stage.view().screen();
    }
}
