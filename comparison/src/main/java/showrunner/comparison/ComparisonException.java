package showrunner.comparison;

/** Two builds could not be compared, through no fault of either. */
public final class ComparisonException extends RuntimeException {
    ComparisonException(String message) {
        super(message);
    }
}
