package showrunner.trackers.api;

import showrunner.trackers.TrackerException;

/** A request to a tracker that did not succeed. */
public final class RequestFailure extends TrackerException {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final boolean mayHaveActed;

    RequestFailure(String message, int status, boolean mayHaveActed) {
        super(message);
        this.status = status;
        this.mayHaveActed = mayHaveActed;
    }

    /** The HTTP status, or 0 when there was no response. */
    public int status() {
        return status;
    }

    /** Whether the tracker may have done what was asked all the same, as after a time-out. */
    public boolean mayHaveActed() {
        return mayHaveActed;
    }
}
