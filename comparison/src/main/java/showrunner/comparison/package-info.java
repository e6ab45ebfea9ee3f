/**
 * Plays the same stories on two builds, and tells what differs.
 * The result goes into the journal of the newer build's run.
 */
@NullMarked
package showrunner.comparison;

import org.jspecify.annotations.NullMarked;
