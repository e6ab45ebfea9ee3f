package showrunner.device;

/** What was given as a screen's hierarchy cannot be read as one. */
public final class BadHierarchyException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    BadHierarchyException(String message) {
        super(message);
    }
}
