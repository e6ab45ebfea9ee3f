package showrunner.review.web;

/** The review page could not be served. */
final class ReviewException extends RuntimeException {
    ReviewException(String message, Throwable cause) {
        super(message, cause);
    }
}
