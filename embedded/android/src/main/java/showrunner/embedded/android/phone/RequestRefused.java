package showrunner.embedded.android.phone;

import showrunner.embedded.protocol.Reply;

/** Ends the work on a request, which is answered as failed. The process carries on. */
final class RequestRefused extends RuntimeException {
    private final Reply.Cause cause;

    RequestRefused(Reply.Cause cause, String message) {
        super(message);
        this.cause = cause;
    }

    Reply reply() {
        return new Reply.Failed(cause, String.valueOf(getMessage()));
    }
}
