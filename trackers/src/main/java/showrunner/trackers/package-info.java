/**
 * Issues, the sources they are read from, and the trackers they are filed to.
 * The sub-packages are this module's own workings.
 */
@NullMarked
package showrunner.trackers;

import org.jspecify.annotations.NullMarked;
