/** What was done to an app and what it showed: views, moves, and the trace that records them. */
@NullMarked
package showrunner.trace;

import org.jspecify.annotations.NullMarked;
