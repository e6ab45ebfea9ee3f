package showrunner.device;

import org.jspecify.annotations.Nullable;

/** The device failed or was lost. This says nothing about the app. */
public class DeviceException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DeviceException(String message) {
        super(message);
    }

    public DeviceException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
