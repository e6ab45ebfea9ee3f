package showrunner.device;

/** What was named as the device, or asked of it in the configuration, makes no sense. */
public final class BadDeviceException extends IllegalArgumentException {
    public BadDeviceException(String message) {
        super(message);
    }
}
