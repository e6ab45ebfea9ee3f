package showrunner.vision.matching;

/**
 * A screen that a keyframe may show.
 *
 * @param screen its place in the index
 * @param score from 0 to 1: structure and keypoints, equally weighted
 */
public record ScreenMatch(int screen, double score) {}
