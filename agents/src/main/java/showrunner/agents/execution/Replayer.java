package showrunner.agents.execution;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Direction;
import showrunner.device.SystemPrompts;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Transition;

/** Makes recorded moves again. Controls are found by what they are, so a moved button or another screen size is no bar. */
public final class Replayer {
    private static final int MOST_SCROLLS = 4;
    private static final int MOST_PROMPTS = 3;

    /** The moves were vetted when they were first made: they may leave the app, and hold a secret's name only by right. */
    private static final ActionContext CUE = new ActionContext(
            Phase.STORY,
            -1,
            "Play it again",
            Set.of(ActionContext.Leeway.LEAVE_APP, ActionContext.Leeway.KEEP_PROMPT, ActionContext.Leeway.TYPE_SECRET));

    /** Makes one move, journaled or not. */
    public interface Hand {
        Transition perform(Move move, ActionContext context) throws Refusal;
    }

    private final Stage stage;
    private final Hand hand;

    public Replayer(Stage stage, Hand hand) {
        this.stage = stage;
        this.hand = hand;
    }

    /**
     * Makes the move, after answering a system prompt that is in its way.
     *
     * @param search whether to scroll, and then to wait, for a control that is not in sight
     * @return false if its control is not there, or the move is refused
     */
    public boolean make(Move move, boolean search) {
        try {
            passPrompts(move);
            if (search) {
                seek(move);
            }
            Optional<Move> aimed = Moves.again(move, stage.view());
            if (aimed.isPresent()) {
                hand.perform(aimed.get(), CUE);
            }
            // A permission that has been granted since is not asked for again.
            return aimed.isPresent() || answersPrompt(move);
        } catch (Refusal refused) {
            return false;
        }
    }

    /** Whether that transition was a recorded move made again. */
    public static boolean made(Transition transition) {
        return transition.context().phase() == CUE.phase()
                && transition.context().step() == CUE.step();
    }

    private void passPrompts(Move move) throws Refusal {
        for (int i = 0; i < MOST_PROMPTS && (move.control() == null || absent(move)); i++) {
            Optional<Control> answer = SystemPrompts.answer(stage.view().screen());
            if (answer.isEmpty()) {
                return;
            }
            hand.perform(Moves.tap(answer.get(), stage.view()), CUE.aside("Answer a system prompt"));
        }
    }

    private void seek(Move move) throws Refusal {
        if (!absent(move) || answersPrompt(move)) {
            return;
        }
        if (stage.view().spinner().isPresent()) {
            hand.perform(Moves.waitFor(Duration.ofSeconds(3)), CUE.aside("Wait for the control"));
        }
        for (int i = 0;
                i < MOST_SCROLLS && absent(move) && stage.view().mainList().isPresent();
                i++) {
            Move scroll = Moves.scroll(Direction.DOWN, stage.view().mainList().get(), stage.view());
            if (!hand.perform(scroll, CUE.aside("Look for the control")).changed()) {
                return;
            }
        }
    }

    private boolean absent(Move move) {
        return Moves.again(move, stage.view()).isEmpty();
    }

    private static boolean answersPrompt(Move move) {
        ControlRef control = move.control();
        return control != null && control.id().startsWith("permission_");
    }
}
