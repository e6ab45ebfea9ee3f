/**
 * Turns one record of any tracker, from a file or an API, into an issue.
 * Trackers differ mostly in the names of their fields, which fields.properties lists.
 */
@NullMarked
package showrunner.trackers.records;

import org.jspecify.annotations.NullMarked;
