package showrunner.agents.confirm;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import showrunner.agents.checks.Check;
import showrunner.agents.checks.Suspicion;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Retrace;
import showrunner.agents.stage.Stage;
import showrunner.agents.stage.Take;
import showrunner.agents.words.Words;
import showrunner.reports.evidence.Move;

/** Plays moves from a fresh start and looks for one bug, with no agent and no model. */
public final class Rehearsal {
    /** What a rehearsal shows. */
    public enum Outcome {
        STILL_THERE,
        GONE,
        /** The moves could not all be made, or led elsewhere, so nothing is known. */
        BLOCKED
    }

    /**
     * @param suspicion the bug as the checks word it this time, if it was they who saw it
     * @param obstacle what blocked it, or empty
     */
    public record Result(
            Outcome outcome, Take take, @Nullable Suspicion suspicion, String obstacle) {
        public boolean shown() {
            return outcome == Outcome.STILL_THERE;
        }
    }

    private final Stage stage;
    private final Supplier<Beat> restart;
    private final Retrace retrace;
    private final Check checks;

    /** @param restart starts the app afresh, plays the setup, and gives the beat of the launch */
    public Rehearsal(Stage stage, Supplier<Beat> restart, Retrace.Hand hand, Check checks) {
        this.stage = stage;
        this.restart = restart;
        this.retrace = new Retrace(stage, hand);
        this.checks = checks;
    }

    /** @param search whether to look for a control that is not where it was */
    public Result play(List<Move> moves, Probe probe, boolean search) {
        var launch = new Take(List.of(restart.get()));
        if (launch.last().fatal()) {
            return found(probe, launch)
                    .orElseGet(() -> new Result(Outcome.BLOCKED, launch, null, "the app crashed as it started"));
        }
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            if (!retrace.make(move, search)) {
                return blocked("could not do action " + (i + 1) + ", " + move.sentence() + ", on the screen "
                        + Words.quote(stage.view().name()));
            }
            Optional<Result> found = stage.take().size() == 0 ? Optional.empty() : found(probe, stage.take());
            if (found.isPresent()) {
                return found.get();
            }
        }
        return atEnd(probe, stage.take());
    }

    private Result atEnd(Probe probe, Take take) {
        if (take.size() > 0 && take.last().fatal()) {
            return blocked("the app crashed in another way");
        }
        if (!probe.contextual()) {
            return new Result(Outcome.GONE, take, null, "");
        }
        if (take.size() > 0 && stage.view().id().equals(probe.screenId())) {
            if (!probe.canBeJudged(take)) {
                return blocked("the last screen does not tell whether the expectation is met");
            }
            return new Result(probe.holdsAtEnd(take) ? Outcome.STILL_THERE : Outcome.GONE, take, null, "");
        }
        return blocked("the actions now end on another screen, "
                + Words.quote(stage.view().name()));
    }

    private Optional<Result> found(Probe probe, Take take) {
        return probe.contextual()
                ? Optional.empty()
                : probe.foundBy(checks, take).map(suspicion -> new Result(Outcome.STILL_THERE, take, suspicion, ""));
    }

    private Result blocked(String obstacle) {
        return new Result(Outcome.BLOCKED, stage.take(), null, obstacle);
    }
}
