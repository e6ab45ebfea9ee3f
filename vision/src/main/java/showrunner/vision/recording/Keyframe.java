package showrunner.vision.recording;

import java.awt.image.BufferedImage;
import java.time.Duration;

/**
 * A screen on which a recording rests.
 *
 * @param number the frame's place in the recording, from 0
 * @param rest how long the recording shows this screen
 */
public record Keyframe(int number, Duration time, Duration rest, BufferedImage picture) {}
