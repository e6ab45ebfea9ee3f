package showrunner.device;

import org.jspecify.annotations.Nullable;

/** The device failed or was lost. This says nothing about the app. */
public class DeviceException extends RuntimeException {
    public DeviceException(String message) {
        super(message);
    }

    public DeviceException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
