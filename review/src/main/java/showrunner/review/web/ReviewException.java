package showrunner.review.web;

/** The review page could not be served. */
final class ReviewException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    ReviewException(String message, Throwable cause) {
        super(message, cause);
    }
}
