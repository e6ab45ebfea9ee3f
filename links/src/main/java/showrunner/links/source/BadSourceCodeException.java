package showrunner.links.source;

/** The source folder, the mapping file or the commit that was named cannot be used. */
public final class BadSourceCodeException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public BadSourceCodeException(String message) {
        super(message);
    }
}
