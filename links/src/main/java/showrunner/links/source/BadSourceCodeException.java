package showrunner.links.source;

/** The source folder, the mapping file or the commit that was named cannot be used. */
public final class BadSourceCodeException extends IllegalArgumentException {
    public BadSourceCodeException(String message) {
        super(message);
    }
}
