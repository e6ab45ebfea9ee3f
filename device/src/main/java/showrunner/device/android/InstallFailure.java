package showrunner.device.android;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.device.BadAppException;
import showrunner.device.DeviceException;

/** Says why Android refused an APK, and what mends it. Nothing is ever uninstalled unasked: that would delete data. */
public final class InstallFailure {
    private static final Pattern CODE = Pattern.compile("INSTALL_[A-Z_]++");

    private InstallFailure() {}

    /** @param complaint what the installer said */
    public static RuntimeException of(AndroidApp app, String serial, String complaint) {
        Matcher code = CODE.matcher(complaint);
        String reason = code.find() ? code.group() : complaint;
        String head = app.apk() + " could not be installed on " + serial + ": " + reason + ". ";
        if (reason.startsWith("INSTALL_PARSE_FAILED") || reason.equals("INSTALL_FAILED_INVALID_APK")) {
            return new BadAppException(head + "The file is damaged or not signed.");
        }
        return new DeviceException(head + advice(reason, app.name(), serial));
    }

    private static String advice(String code, String app, String serial) {
        return switch (code) {
            case "INSTALL_FAILED_UPDATE_INCOMPATIBLE", "INSTALL_FAILED_VERSION_DOWNGRADE" ->
                "Another build is in its way. To remove that one and its data, run: adb -s " + serial + " uninstall "
                        + app;
            case "INSTALL_FAILED_INSUFFICIENT_STORAGE" -> "Free some space on the device.";
            case "INSTALL_FAILED_USER_RESTRICTED" -> "Turn on \"Install via USB\" in the developer options.";
            case "INSTALL_FAILED_MISSING_SPLIT" ->
                "Install all its parts with adb install-multiple, and give --app " + app;
            case "INSTALL_FAILED_DEPRECATED_SDK_VERSION" ->
                "Install it with adb install --bypass-low-target-sdk-block, and give --app " + app;
            default -> "Use a build that suits this device, or another device.";
        };
    }
}
