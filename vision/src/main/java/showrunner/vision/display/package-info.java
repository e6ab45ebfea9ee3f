/** Finds display issues in a screenshot. */
@NullMarked
package showrunner.vision.display;

import org.jspecify.annotations.NullMarked;
