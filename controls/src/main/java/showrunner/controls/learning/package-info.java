/** Learns how a step was played, and plays it again for another story that has the same step in other words. */
@NullMarked
package showrunner.controls.learning;

import org.jspecify.annotations.NullMarked;
