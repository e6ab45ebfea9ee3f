package showrunner.embedded.protocol;

import java.util.List;

/**
 * The screen at one moment.
 *
 * @param windows the root of each window that takes touches, bottom first
 * @param keyboardHeight how many rows of pixels at the bottom the soft keyboard covers
 */
public record Snapshot(
        byte[] png, int width, int height, List<ViewNode> windows, String app, String activity, int keyboardHeight) {}
