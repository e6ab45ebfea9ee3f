/**
 * What is known of the app's screens and the moves between them.
 * It begins as the stored app map, and learns from every beat.
 */
@NullMarked
package showrunner.agents.atlas;

import org.jspecify.annotations.NullMarked;
