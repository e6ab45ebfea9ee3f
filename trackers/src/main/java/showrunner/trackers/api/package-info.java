/**
 * A tracker's address, and requests to it: tokens, rate limits, retries and errors.
 * No request leaves for another host than the one that the user named.
 */
@NullMarked
package showrunner.trackers.api;

import org.jspecify.annotations.NullMarked;
