/** Which stories a change can affect, and which changed code none of them reaches. */
@NullMarked
package showrunner.links.selection;

import org.jspecify.annotations.NullMarked;
