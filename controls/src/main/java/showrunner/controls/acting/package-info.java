/** What a routine needs in order to act: a way to make moves, and a way to give up. */
@NullMarked
package showrunner.controls.acting;

import org.jspecify.annotations.NullMarked;
