package showrunner.prompts;

/** The service works, but the model's answers were malformed, refused, cut off or objected to. */
public final class UnusableAnswerException extends ModelException {
    public UnusableAnswerException(String message, Usage usage) {
        super(message, usage);
    }
}
