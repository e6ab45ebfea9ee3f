package showrunner.device;

/** The device is well, but cannot do this one action. The message says what can. */
public final class UnsupportedActionException extends RuntimeException {
    public UnsupportedActionException(String message) {
        super(message);
    }
}
