/** Turns what a play ran and showed into links, under the names that the source has. */
@NullMarked
package showrunner.links.recording;

import org.jspecify.annotations.NullMarked;
