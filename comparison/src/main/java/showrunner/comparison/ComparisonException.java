package showrunner.comparison;

/** Two builds could not be compared, through no fault of either. */
public final class ComparisonException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ComparisonException(String message) {
        super(message);
    }
}
