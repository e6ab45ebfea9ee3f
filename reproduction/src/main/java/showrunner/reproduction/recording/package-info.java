/**
 * Reproduces a bug that was reported as a screen recording: finds its screens in the app map,
 * and the path from launch through them, and writes or plays that path.
 */
@NullMarked
package showrunner.reproduction.recording;

import org.jspecify.annotations.NullMarked;
