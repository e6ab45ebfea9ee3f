package showrunner.prompts;

/** A language model that gives typed answers. Implementations are safe to share between threads. */
public interface Model extends AutoCloseable {
    /**
     * Asks until the answer is well formed and meets no objection, a bounded number of times.
     *
     * @throws UnusableAnswerException when every answer was malformed, refused, cut off or objected to
     * @throws ModelServiceException when the service cannot be reached or turns the request down
     * @throws BudgetExceededException when the question does not fit what is left of the budget
     */
    <T> Answer<T> ask(Question<T> question);

    /** Releases the connections. */
    @Override
    default void close() {}
}
