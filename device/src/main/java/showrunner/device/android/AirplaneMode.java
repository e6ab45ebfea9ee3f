package showrunner.device.android;

import showrunner.device.UnsupportedActionException;

/** Says when airplane mode could be switched on but never off again. */
public final class AirplaneMode {
    private static final int ANDROID_11 = 30;

    private AirplaneMode() {}

    /** @param serial as adb lists the device */
    public static void requireSafe(String serial, int api) {
        if (api < ANDROID_11) {
            throw new UnsupportedActionException("Airplane mode can be switched only on Android 11 and later.");
        }
        // An emulator or a tunnel on this machine's loopback does not go through the device's radio.
        if (serial.contains("._tcp") || (serial.contains(":") && !serial.matches("(127\\.0\\.0\\.1|localhost):\\d+"))) {
            throw new UnsupportedActionException("Airplane mode would cut adb off from " + serial
                    + ", which is connected over the network. Connect it by USB.");
        }
    }
}
