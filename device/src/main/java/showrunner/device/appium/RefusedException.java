package showrunner.device.appium;

import java.util.regex.Pattern;
import showrunner.device.DeviceException;

/** The session is well, and the server answered this one command with an error. */
final class RefusedException extends DeviceException {
    private static final Pattern UNKNOWN_COMMAND = Pattern.compile("Unknown mobile command|Unsupported execute method");
    private static final String UPGRADE = " Showrunner needs Appium 2 with UiAutomator2 driver 2.34 or later. Run: "
            + "appium driver update uiautomator2; on a device cloud, set appiumVersion among its options.";

    private final String reason;

    RefusedException(String what, String reason) {
        super("Appium could not " + what + ": " + reason
                + (UNKNOWN_COMMAND.matcher(reason).find() ? UPGRADE : ""));
        this.reason = reason;
    }

    boolean isUnknownCommand() {
        return UNKNOWN_COMMAND.matcher(reason).find();
    }

    String reason() {
        return reason;
    }
}
