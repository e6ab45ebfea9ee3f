/** Turns the bytes of a saved file into text, and CSV into rows. */
@NullMarked
package showrunner.text;

import org.jspecify.annotations.NullMarked;
