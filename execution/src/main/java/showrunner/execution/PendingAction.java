package showrunner.execution;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import showrunner.reports.evidence.Move;
import showrunner.trace.ActionContext;
import showrunner.trace.Transition;

/** One action on its way through the chain. The guard may aim its move anew, and later links fill in what followed. */
final class PendingAction {
    final ActionContext context;
    Move move;
    private @Nullable Transition transition;

    PendingAction(Move move, ActionContext context) {
        this.move = move;
        this.context = context;
    }

    boolean recorded() {
        return !context.has(ActionContext.Flag.UNRECORDED);
    }

    Transition transition() {
        return Objects.requireNonNull(transition, "the device has not settled yet");
    }

    void settled(Transition seen) {
        transition = seen;
    }
}
