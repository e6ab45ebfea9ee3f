/** Decodes a screen recording and finds its keyframes. */
@NullMarked
package showrunner.vision.recording;

import org.jspecify.annotations.NullMarked;
