package showrunner.prompts;

/** A question that got no answer. Earlier attempts at it may still have been paid for. */
public abstract sealed class ModelException extends RuntimeException
        permits UnusableAnswerException, ModelServiceException, BudgetExceededException {
    private final Usage usage;

    ModelException(String message, Usage usage) {
        super(message);
        this.usage = usage;
    }

    /** What the question cost before it failed. */
    public Usage usage() {
        return usage;
    }
}
