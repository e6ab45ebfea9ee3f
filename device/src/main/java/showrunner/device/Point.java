package showrunner.device;

/** A position in the pixels of the screenshot, as the screen is turned now. */
public record Point(int x, int y) {}
