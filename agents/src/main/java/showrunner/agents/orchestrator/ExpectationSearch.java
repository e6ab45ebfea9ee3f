package showrunner.agents.orchestrator;

import java.time.Duration;
import java.util.List;
import showrunner.checks.expectations.Expectation;
import showrunner.device.Direction;
import showrunner.execution.ActionExecutor;
import showrunner.execution.Refusal;
import showrunner.reports.evidence.Move;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** Brings into sight what an expectation is about, so that it is judged on the whole of a list and not on a part. */
final class ExpectationSearch {
    private static final int MOST_LOOKS = 5;

    private final ActionExecutor executor;

    ExpectationSearch(ActionExecutor executor) {
        this.executor = executor;
    }

    /** Afterwards the trace is not empty: a judgement, and a finding, need an action to belong to. */
    void lookFor(List<String> expectations, ActionContext context) {
        try {
            if (!expectations.isEmpty() && executor.trace().size() == 0) {
                executor.execute(Moves.waitFor(Duration.ofSeconds(1)), context.aside("Look at the screen"));
            }
            for (String text : expectations) {
                scroll(Expectation.read(text), Direction.DOWN, context);
                scroll(Expectation.read(text), Direction.UP, context);
            }
        } catch (Refusal refused) {
            // The expectations are judged on what has been seen.
        }
    }

    private void scroll(Expectation expectation, Direction direction, ActionContext context) throws Refusal {
        for (int i = 0; i < MOST_LOOKS && mayBeOutOfSight(expectation); i++) {
            View view = executor.view();
            Move scroll = Moves.scroll(direction, view.mainList().orElse(null), view);
            if (!executor.execute(scroll, context.aside("Look for what is expected"))
                    .changed()) {
                return;
            }
        }
    }

    private boolean mayBeOutOfSight(Expectation expectation) {
        return !executor.trace().died() && executor.view().overflows() && expectation.lacksText(executor.trace());
    }
}
