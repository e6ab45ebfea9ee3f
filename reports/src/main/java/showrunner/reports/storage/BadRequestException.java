package showrunner.reports.storage;

/** The workspace, run, finding or verdict that was named cannot be used. Nothing was changed. */
public final class BadRequestException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public BadRequestException(String message) {
        super(message);
    }
}
