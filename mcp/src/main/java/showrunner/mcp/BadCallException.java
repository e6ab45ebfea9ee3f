package showrunner.mcp;

/** A tool was called with something that it cannot use. */
final class BadCallException extends IllegalArgumentException {
    BadCallException(String message) {
        super(message);
    }
}
