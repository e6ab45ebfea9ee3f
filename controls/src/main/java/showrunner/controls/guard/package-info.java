/** Which controls may be touched. */
@NullMarked
package showrunner.controls.guard;

import org.jspecify.annotations.NullMarked;
