package showrunner.device;

/** The device is well, but cannot do this one action. The message says what can. */
public final class UnsupportedActionException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UnsupportedActionException(String message) {
        super(message);
    }
}
