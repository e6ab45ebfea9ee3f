package showrunner.device.appium;

import showrunner.device.DeviceException;

/** The session is well, and the server answered this one command with an error. */
final class RefusedException extends DeviceException {
    private static final long serialVersionUID = 1L;

    private final String reason;

    RefusedException(String what, String reason) {
        super("Appium could not " + what + ": " + reason);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
