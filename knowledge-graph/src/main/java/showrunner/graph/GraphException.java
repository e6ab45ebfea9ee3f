package showrunner.graph;

/** The graph could not be reached, read or written. */
public final class GraphException extends RuntimeException {
    public GraphException(String message) {
        super(message);
    }

    public GraphException(String message, Throwable cause) {
        super(message, cause);
    }
}
