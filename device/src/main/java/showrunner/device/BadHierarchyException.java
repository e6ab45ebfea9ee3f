package showrunner.device;

/** What was given as a screen's hierarchy cannot be read as one. */
public final class BadHierarchyException extends IllegalArgumentException {
    BadHierarchyException(String message) {
        super(message);
    }
}
