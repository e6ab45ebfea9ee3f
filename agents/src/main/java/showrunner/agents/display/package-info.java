/** Puts a device's hierarchy into the terms of the display inspector. */
@NullMarked
package showrunner.agents.display;

import org.jspecify.annotations.NullMarked;
