package showrunner.agents.suite;

/** What was asked to be played cannot be, whatever the app does. */
public final class BadRunException extends IllegalArgumentException {
    public BadRunException(String message) {
        super(message);
    }
}
