package showrunner.checks.expectations;

import java.time.Duration;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import showrunner.device.Direction;
import showrunner.reports.evidence.Move;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Trace;

/** Scrolls through a list as far as a step's expectations need, and then back to where the step left it. */
public final class ExpectationSearch {
    private static final int MOST_SCROLLS = 25;

    private final Supplier<Trace> trace;
    private final BiPredicate<Move, ActionContext> mover;
    private final ActionContext context;

    /** @param mover makes a move, and gives false if it was refused */
    public ExpectationSearch(Supplier<Trace> trace, BiPredicate<Move, ActionContext> mover, ActionContext step) {
        this.trace = trace;
        this.mover = mover;
        this.context = step.aside(WholeScreen.INTENT).with(ActionContext.Flag.UNCOUNTED);
    }

    /** The trace without a search's scrolls at its end, which are no part of the way to a bug. */
    public static Trace without(Trace trace) {
        return WholeScreen.played(trace);
    }

    /** Afterwards the trace is not empty: a judgement, and a finding, need an action to belong to. */
    public void lookFor(List<String> lines) {
        if (lines.isEmpty()
                || (trace.get().size() == 0
                        && !mover.test(Moves.waitFor(Duration.ofSeconds(1)), context.aside("Look at the screen")))
                || trace.get().died()) {
            return;
        }
        List<Expectation> expectations = lines.stream().map(Expectation::read).toList();
        int down = search(Direction.DOWN, expectations, MOST_SCROLLS);
        int up = search(Direction.UP, expectations, MOST_SCROLLS + down);
        putBack(down - up, down > 0);
    }

    /** Gives the number of scrolls that moved the list. */
    private int search(Direction direction, List<Expectation> expectations, int most) {
        for (int made = 0; made < most; made++) {
            var seen = new WholeScreen(trace.get());
            if (seen.reached(direction)) {
                return Math.max(0, made - 1);
            }
            if (expectations.stream().noneMatch(line -> line.wantsMore(seen)) || !scroll(direction, seen)) {
                return made;
            }
        }
        return most;
    }

    /** A scroll has one length, so a list that was left midway comes back only to within one. */
    private void putBack(int scrolls, boolean moreBelow) {
        var seen = new WholeScreen(trace.get());
        Direction back = (seen.joined() ? seen.offset() : scrolls) > 0 ? Direction.UP : Direction.DOWN;
        int near = seen.first()
                .scroller()
                .map(list -> list.bounds().height() * 3 / 10)
                .orElse(0);
        for (int made = 0; made <= Math.abs(scrolls) + 1; made++) {
            int away = back == Direction.UP ? seen.offset() : -seen.offset();
            boolean there = seen.joined()
                    ? away <= (back == Direction.DOWN && moreBelow ? near : 0)
                    : made == Math.abs(scrolls);
            if (there || !scroll(back, seen)) {
                return;
            }
            seen = new WholeScreen(trace.get());
        }
    }

    private boolean scroll(Direction direction, WholeScreen seen) {
        ScreenContent page = seen.latest();
        return page.scroller().isPresent()
                && mover.test(Moves.scroll(direction, page.scroller().get(), page.view()), context)
                && !trace.get().died();
    }
}
