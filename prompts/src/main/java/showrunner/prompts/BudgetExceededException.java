package showrunner.prompts;

/** The next call would pass the limit on tokens or cost, so it was not made. */
public final class BudgetExceededException extends ModelException {
    public BudgetExceededException(String message) {
        this(message, Usage.NONE);
    }

    public BudgetExceededException(String message, Usage usage) {
        super(message, usage);
    }
}
