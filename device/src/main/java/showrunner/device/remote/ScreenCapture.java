package showrunner.device.remote;

import showrunner.device.Screen;
import showrunner.device.Screenshot;

/** The two ways of looking at a device. The first is quick; the second can take seconds. */
public interface ScreenCapture {
    Screenshot screenshot();

    /** Reads the hierarchy and what is in front, to go with the picture. A failed reading gives no windows. */
    Screen describe(Screenshot screenshot);
}
