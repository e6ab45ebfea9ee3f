/**
 * Writes a draft in each tracker's own markup.
 * The draft's text stays text: it makes no mention, link, command or formatting.
 */
@NullMarked
package showrunner.trackers.rendering;

import org.jspecify.annotations.NullMarked;
