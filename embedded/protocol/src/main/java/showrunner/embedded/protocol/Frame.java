package showrunner.embedded.protocol;

import java.util.List;

/**
 * The screen at one moment.
 *
 * @param windows the root of each window that takes touches, bottom first
 */
public record Frame(byte[] png, int width, int height, List<Element> windows, String app, String activity) {}
