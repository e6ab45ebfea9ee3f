/**
 * Files a draft to a tracker once, whatever fails on the way.
 * Each tracker has a desk that knows its API; the filer knows what is safe to repeat.
 */
@NullMarked
package showrunner.trackers.filing;

import org.jspecify.annotations.NullMarked;
