package showrunner.agents.suite;

/** What was asked to be played cannot be, whatever the app does. */
public final class BadRunException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public BadRunException(String message) {
        super(message);
    }
}
