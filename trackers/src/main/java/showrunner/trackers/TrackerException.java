package showrunner.trackers;

/** A tracker could not be reached or turned a request down. It has no cause, since one could quote the token. */
public class TrackerException extends RuntimeException {
    public TrackerException(String message) {
        super(message);
    }
}
