package showrunner.graph;

/** What was asked of the graph cannot be done as asked; nothing was changed. */
public final class BadGraphInputException extends IllegalArgumentException {
    public BadGraphInputException(String message) {
        super(message);
    }

    public BadGraphInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
