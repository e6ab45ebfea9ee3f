/** Operates Android's standard widgets, and reads each value back. */
@NullMarked
package showrunner.controls.widgets;

import org.jspecify.annotations.NullMarked;
