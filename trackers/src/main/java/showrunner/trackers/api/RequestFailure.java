package showrunner.trackers.api;

import java.time.Duration;
import showrunner.trackers.TrackerException;

/** A request to a tracker that did not succeed. */
public final class RequestFailure extends TrackerException {
    private final int status;
    private final boolean mayHaveActed;
    private final Duration pause;

    RequestFailure(String message, int status, boolean mayHaveActed) {
        this(message, status, mayHaveActed, Duration.ZERO);
    }

    private RequestFailure(String message, int status, boolean mayHaveActed, Duration pause) {
        super(message);
        this.pause = pause;
        this.status = status;
        this.mayHaveActed = mayHaveActed;
    }

    /** The same failure, as one that may be over after this time. */
    RequestFailure passingAfter(Duration time) {
        return new RequestFailure(String.valueOf(getMessage()), status, mayHaveActed, time);
    }

    boolean passing() {
        return !pause.isZero();
    }

    Duration pause() {
        return pause;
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
