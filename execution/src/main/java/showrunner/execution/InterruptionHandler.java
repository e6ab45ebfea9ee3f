package showrunner.execution;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import showrunner.checks.BlankScreenCheck;
import showrunner.checks.EndlessSpinnerCheck;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.SystemPrompts;
import showrunner.reports.evidence.Move;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * Deals with what is not the story's business after a move: answers system prompts, brings the app back when it was
 * left by accident, and gives a loading or empty screen its time.
 */
final class InterruptionHandler {
    private static final int MOST_PROMPTS = 4;
    private static final Duration PAUSE = Duration.ofSeconds(5);

    /** Sends one move through the executor's chain. */
    interface Chain {
        Transition run(Move move, ActionContext context) throws Refusal;
    }

    private final DeviceSession device;
    private final ActionBudget budget;
    private final Chain chain;

    InterruptionHandler(DeviceSession device, ActionBudget budget, Chain chain) {
        this.device = device;
        this.budget = budget;
        this.chain = chain;
    }

    /** After a crash it does nothing: whether to go on is for the one who plays to decide. */
    void handle(Transition transition, ActionContext context) {
        if (transition.fatal()) {
            return;
        }
        if (!context.has(ActionContext.Flag.KEEP_PROMPT)
                || !SystemPrompts.isPermissionPrompt(device.view().screen())) {
            answerPrompts(context, () -> true);
            if (!context.has(ActionContext.Flag.LEAVE_APP) && transition.kind() != ActionKind.HOME) {
                comeBack(transition, context.aside("Return to the app"));
            }
        }
        if (device.inApp()) {
            await(transition, context.aside("Wait for the screen to load"));
        }
    }

    void answerPrompts(ActionContext context, BooleanSupplier inTheWay) {
        for (int i = 0; i < MOST_PROMPTS && inTheWay.getAsBoolean(); i++) {
            View view = device.view();
            Optional<Control> answer = SystemPrompts.answer(view.screen());
            if (answer.isEmpty() || !make(Moves.tap(answer.get(), view), context.aside("Answer a system prompt"))) {
                return;
            }
        }
    }

    private void comeBack(Transition transition, ActionContext context) {
        if (!device.inApp() && !died() && transition.kind() != ActionKind.BACK) {
            make(Moves.of(ActionKind.BACK), context);
        }
        if (!device.inApp() && !died()) {
            make(Moves.of(ActionKind.LAUNCH), context);
        }
    }

    private void await(Transition transition, ActionContext context) {
        boolean sameScreen =
                transition.before().id().equals(device.view().id()) && transition.kind() != ActionKind.LAUNCH;
        if (!sameScreen && BlankScreenCheck.blank(device.view())) {
            make(Moves.waitFor(PAUSE), context);
        }
        if (sameScreen && EndlessSpinnerCheck.loading(transition.before())) {
            return;
        }
        long pauses = EndlessSpinnerCheck.PATIENCE.dividedBy(PAUSE);
        for (int i = 0; i < pauses && EndlessSpinnerCheck.loading(device.view()); i++) {
            make(Moves.waitFor(PAUSE), context);
        }
    }

    /** If a way out is refused, the Player meets the screen as it is, and says so if it is stuck. */
    private boolean make(Move move, ActionContext context) {
        try {
            if (budget.allowsMore(context)) {
                chain.run(move, context);
                return true;
            }
            return false;
        } catch (Refusal refused) {
            return false;
        }
    }

    private boolean died() {
        return device.trace().died();
    }
}
