package showrunner.reports;

import showrunner.reports.finding.Finding;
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
        /** Those that no earlier run saw and no verdict knows, and those that are back after a fix. */
        NEW,
        /** New, known and accepted ones. */
        OPEN,
        NONE
    }

    public int exitCode(RunSummary summary) {
        Run run = summary.run();
        var outcome = new RunOutcome(run);
        if (!run.ended() || outcome.count(RunStatus.ERROR) + outcome.count(RunStatus.SKIPPED) > 0) {
            return COULD_NOT_FINISH;
        }
        if (run.findings().stream().anyMatch(this::fails)) {
            return FINDINGS;
        }
        return outcome.count(RunStatus.INCOMPLETE) > allowIncomplete ? INCOMPLETE : PASSED;
    }

    public boolean fails(Finding finding) {
        return switch (failOn) {
            case NEW -> finding.open() && finding.status() == Finding.Status.NEW;
            case OPEN -> finding.open();
            case NONE -> false;
        };
    }
}
