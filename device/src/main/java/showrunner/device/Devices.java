package showrunner.device;

/** Opens the back end that a request names. */
public final class Devices {
    private Devices() {}

    /** Connects and installs the app. The caller then calls {@link Device#reset}. */
    public static Device open(DeviceRequest request) {
        throw new DeviceException("this build has no back end for the device \"" + request.device() + "\"");
    }
}
