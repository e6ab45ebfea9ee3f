package showrunner.cli;

/** The flags or the configuration ask for something that cannot be. */
public final class UsageException extends IllegalArgumentException {
    public UsageException(String message) {
        super(message);
    }
}
