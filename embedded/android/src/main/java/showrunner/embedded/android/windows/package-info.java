/**
 * The window system: where windows lie, which has the focus, and where touches and keys go.
 * It has no system bars and no keyboard.
 */
@NullMarked
package showrunner.embedded.android.windows;

import org.jspecify.annotations.NullMarked;
