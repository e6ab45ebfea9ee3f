package showrunner.device;

/** What was named as the app is missing, unreadable or no app. */
public final class BadAppException extends IllegalArgumentException {
    public BadAppException(String message) {
        super(message);
    }
}
