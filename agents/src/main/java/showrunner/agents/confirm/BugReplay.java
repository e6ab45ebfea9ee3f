package showrunner.agents.confirm;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import showrunner.checks.Check;
import showrunner.checks.Suspicion;
import showrunner.checks.expectations.ExpectationSearch;
import showrunner.checks.findings.SoughtBug;
import showrunner.execution.ActionExecutor;
import showrunner.execution.Replayer;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Probe;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/** Plays moves from a fresh start and looks for one bug, with no agent and no model. */
public final class BugReplay {
    /** What a replay shows. */
    public enum Outcome {
        STILL_THERE,
        GONE,
        /** The moves could not all be made, or led elsewhere, so nothing is known. */
        BLOCKED;

        public String words() {
            return switch (this) {
                case STILL_THERE -> "still there";
                case GONE -> "fixed";
                case BLOCKED -> "blocked";
            };
        }
    }

    /**
     * @param suspicion the bug as the checks word it this time, if it was they who saw it
     * @param obstacle what blocked it, or empty
     */
    public record Result(
            Outcome outcome, Trace trace, @Nullable Suspicion suspicion, String obstacle) {
        public boolean shown() {
            return outcome == Outcome.STILL_THERE;
        }
    }

    private final ActionExecutor executor;
    private final Supplier<Transition> restart;
    private final Function<Move, ActionContext> contexts;
    private final Check checks;

    /** @param restart starts the app afresh, plays the setup, and gives the transition of the launch */
    public BugReplay(
            ActionExecutor executor,
            Supplier<Transition> restart,
            Function<Move, ActionContext> contexts,
            Check checks) {
        this.executor = executor;
        this.restart = restart;
        this.contexts = contexts;
        this.checks = checks;
    }

    /** @param search whether to look for a control that is not where it was */
    public Result play(List<Move> moves, SoughtBug bug, boolean search) {
        var launch = new Trace(List.of(restart.get()));
        if (launch.last().fatal()) {
            return found(bug, launch)
                    .orElseGet(() -> new Result(Outcome.BLOCKED, launch, null, "the app crashed as it started"));
        }
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            Optional<String> obstacle = new Replayer(executor).obstacle(move, contexts.apply(move), search);
            if (obstacle.isPresent()) {
                return blocked("could not do action " + (i + 1) + ", " + move.sentence() + ", on the screen "
                        + Words.quote(executor.view().name()) + ": " + obstacle.get());
            }
            Optional<Result> found = executor.trace().size() == 0 ? Optional.empty() : found(bug, executor.trace());
            if (found.isPresent()) {
                return found.get();
            }
        }
        if (bug.probe() instanceof Probe.Expected expected) {
            new ExpectationSearch(executor::trace, executor::attempt, Replayer.OFF_RECORD)
                    .lookFor(List.of(expected.line()));
        }
        return atEnd(bug, executor.trace());
    }

    private Result atEnd(SoughtBug bug, Trace trace) {
        if (trace.died()) {
            return blocked("the app crashed in another way");
        }
        if (!bug.contextual()) {
            return new Result(Outcome.GONE, trace, null, "");
        }
        if (trace.size() > 0 && executor.view().id().equals(bug.screenId())) {
            return bug.showsAtEnd(trace)
                    .map(shows -> new Result(
                            shows ? Outcome.STILL_THERE : Outcome.GONE, ExpectationSearch.without(trace), null, ""))
                    .orElseGet(() -> blocked("the last screen does not tell whether the expectation is met"));
        }
        return blocked("the actions now end on another screen, "
                + Words.quote(executor.view().name()));
    }

    private Optional<Result> found(SoughtBug bug, Trace trace) {
        return bug.contextual()
                ? Optional.empty()
                : bug.foundBy(checks, trace).map(suspicion -> new Result(Outcome.STILL_THERE, trace, suspicion, ""));
    }

    private Result blocked(String obstacle) {
        return new Result(Outcome.BLOCKED, executor.trace(), null, obstacle);
    }
}
