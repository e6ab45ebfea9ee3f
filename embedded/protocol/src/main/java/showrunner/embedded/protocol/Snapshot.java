package showrunner.embedded.protocol;

import java.util.List;

/**
 * The screen at one moment.
 *
 * @param windows the root of each window that takes touches, bottom first, with the soft keyboard's if it is up
 */
public record Snapshot(byte[] png, int width, int height, List<ViewNode> windows, String app, String activity) {
    /** The class of the soft keyboard's window, which has no parts. */
    public static final String KEYBOARD = "android.inputmethodservice.SoftInputWindow";
}
