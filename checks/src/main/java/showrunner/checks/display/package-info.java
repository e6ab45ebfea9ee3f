/** Puts a device's hierarchy into the terms of the display inspector. */
@NullMarked
package showrunner.checks.display;

import org.jspecify.annotations.NullMarked;
