package showrunner.mcp;

/** A tool was called with something that it cannot use. */
final class BadCallException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    BadCallException(String message) {
        super(message);
    }
}
