package showrunner.reports;

import java.util.Optional;
import java.util.function.Predicate;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Novelty;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.text.RunOutcome;

/**
 * Decides a run's exit code.
 *
 * @param allowIncomplete how many scenarios may stop before their end
 */
public record Gate(FailOn failOn, int allowIncomplete) {
    public static final Gate DEFAULT = new Gate(FailOn.OPEN, 0);

    private static final int PASSED = 0;
    private static final int FINDINGS = 1;
    private static final int COULD_NOT_FINISH = 3;
    private static final int INCOMPLETE = 4;

    /** Which defects fail a run. Suggestions and the unsure never do. */
    public enum FailOn {
        /** Those that nobody has accepted or filed, however many runs saw them, and those that are back after a fix. */
        NEW,
        /** New, known and accepted ones. */
        OPEN,
        NONE
    }

    /** A broken expectation fails the run whatever {@link #failOn} and the verdicts say. */
    public int exitCode(RunSummary summary) {
        Run run = summary.run();
        int played = playedCode(summary);
        boolean failed = run.findings().stream().anyMatch(finding -> fails(run, finding))
                || run.plays().stream()
                        .anyMatch(play ->
                                !play.expectations(ExpectationOutcome.BROKEN).isEmpty());
        return failed && played != COULD_NOT_FINISH ? FINDINGS : played;
    }

    /** The exit code by how far the run was played alone, for a command that is meant to meet bugs. */
    public int playedCode(RunSummary summary) {
        var outcome = new RunOutcome(summary.run());
        if (!summary.run().ended() || outcome.count(RunStatus.ERROR) + outcome.count(RunStatus.SKIPPED) > 0) {
            return COULD_NOT_FINISH;
        }
        return outcome.count(RunStatus.INCOMPLETE) > allowIncomplete ? INCOMPLETE : PASSED;
    }

    /** The findings that a report of the run calls failures: not those that its own gate let wait. */
    public static Predicate<Finding> failuresOf(Run run) {
        boolean onlyNew = run.events(Event.RunStarted.class).stream()
                .reduce((first, resumed) -> resumed)
                .filter(Event.RunStarted::failsOnlyOnNew)
                .isPresent();
        var gate = new Gate(onlyNew ? FailOn.NEW : FailOn.OPEN, 0);
        return finding -> gate.fails(run, finding);
    }

    /** As the other, but what the run's baseline has too is not new. */
    boolean fails(Run run, Finding finding) {
        return fails(finding)
                && !(failOn == FailOn.NEW && run.novelty(finding).equals(Optional.of(Novelty.ALREADY_THERE)));
    }

    public boolean fails(Finding finding) {
        return switch (failOn) {
            case NEW -> finding.open() && finding.status() != Finding.Status.ACCEPTED && !finding.filed();
            case OPEN -> finding.open();
            case NONE -> false;
        };
    }
}
