package showrunner.trackers;

/** A file cannot be read as issues, or a tracker's name or token cannot be right. */
public final class BadSourceException extends IllegalArgumentException {
    public BadSourceException(String message) {
        super(message);
    }
}
