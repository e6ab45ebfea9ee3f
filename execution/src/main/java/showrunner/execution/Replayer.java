package showrunner.execution;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import showrunner.device.ControlRef;
import showrunner.device.Direction;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;

/**
 * Makes recorded moves again: a remembered step, a setup, a finding, the way back from a detour. Controls are found
 * by what they are, so a moved button or another screen size is no bar.
 */
public final class Replayer {
    /** For moves that no user asks for now. */
    public static final ActionContext AGAIN =
            ActionContext.of(Phase.STORY, -1, "Play it again").with(ActionContext.Flag.REPLAYED);

    /** Likewise, with no journal and no judging. */
    public static final ActionContext OFF_RECORD = AGAIN.with(ActionContext.Flag.UNRECORDED);

    private static final int MOST_SCROLLS = 4;

    private final ActionExecutor executor;

    public Replayer(ActionExecutor executor) {
        this.executor = executor;
    }

    /** Makes the moves up to the first that cannot be made, and tells whether that was all. */
    public boolean replay(List<Move> moves, ActionContext context) {
        return moves.stream().allMatch(move -> make(move, context, false));
    }

    public boolean make(Move move, ActionContext context, boolean search) {
        return obstacle(move, context, search).isEmpty();
    }

    /**
     * Makes the move, after answering a system prompt that is in its way.
     *
     * @param search whether to wait, and then to scroll, for a control that is not in sight
     * @return why it was not made, if so
     */
    public Optional<String> obstacle(Move move, ActionContext context, boolean search) {
        try {
            executor.answerPrompts(context, () -> move.control() == null || absent(move));
            if (search) {
                seek(move, context);
            }
            Optional<Move> aimed = Moves.again(move, executor.view());
            if (aimed.isPresent()) {
                executor.execute(aimed.get(), context);
            }
            // A permission that has been granted since is not asked for again.
            return aimed.isPresent() || answersPrompt(move)
                    ? Optional.empty()
                    : Optional.of("its control is not there");
        } catch (Refusal refused) {
            return Optional.of(String.valueOf(refused.getMessage()));
        }
    }

    private void seek(Move move, ActionContext context) throws Refusal {
        if (!absent(move) || answersPrompt(move)) {
            return;
        }
        if (executor.view().spinner().isPresent()) {
            executor.execute(Moves.waitFor(Duration.ofSeconds(3)), context.aside("Wait for the control"));
        }
        for (int i = 0;
                i < MOST_SCROLLS && absent(move) && executor.view().mainList().isPresent();
                i++) {
            Move scroll =
                    Moves.scroll(Direction.DOWN, executor.view().mainList().get(), executor.view());
            if (!executor.execute(scroll, context.aside("Look for the control")).changed()) {
                return;
            }
        }
    }

    private boolean absent(Move move) {
        return Moves.again(move, executor.view()).isEmpty();
    }

    private static boolean answersPrompt(Move move) {
        ControlRef control = move.control();
        return control != null && control.id().startsWith("permission_");
    }
}
