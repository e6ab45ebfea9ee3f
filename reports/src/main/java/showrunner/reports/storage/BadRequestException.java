package showrunner.reports.storage;

/** The workspace, run, finding or verdict that was named cannot be used. Nothing was changed. */
public final class BadRequestException extends IllegalArgumentException {
    public BadRequestException(String message) {
        super(message);
    }
}
