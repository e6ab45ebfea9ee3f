package showrunner.review;

/** An edit would replace a change that its author has not seen. */
public final class EditConflictException extends IllegalArgumentException {
    EditConflictException() {
        super("someone has changed that part of the finding meanwhile.");
    }
}
