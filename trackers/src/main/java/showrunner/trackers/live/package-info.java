/**
 * Reads a live tracker page by page, in order of last change.
 * That order makes one point in time enough both to resume and to fetch only what changed.
 */
@NullMarked
package showrunner.trackers.live;

import org.jspecify.annotations.NullMarked;
