/** Ties a run to the app's source: stores its links, chooses stories for a change, and names suspects. */
@NullMarked
package showrunner.links;

import org.jspecify.annotations.NullMarked;
