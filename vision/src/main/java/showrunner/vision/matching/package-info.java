/** Finds the screen that a keyframe shows, by structure and keypoints. */
@NullMarked
package showrunner.vision.matching;

import org.jspecify.annotations.NullMarked;
