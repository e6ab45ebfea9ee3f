package showrunner.trackers;

/** A file cannot be read as issues, or a tracker's name or token cannot be right. */
public final class BadSourceException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public BadSourceException(String message) {
        super(message);
    }
}
