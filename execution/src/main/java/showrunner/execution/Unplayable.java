package showrunner.execution;

import showrunner.reports.journal.RunStatus;

/** A play cannot go on, though neither the app nor the device is known to be at fault. */
public final class Unplayable extends RuntimeException {
    private final RunStatus status;

    public Unplayable(RunStatus status, String reason) {
        super(reason);
        this.status = status;
    }

    public RunStatus status() {
        return status;
    }
}
