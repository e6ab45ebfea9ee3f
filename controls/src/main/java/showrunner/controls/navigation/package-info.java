/** Finds the way to another screen over the app map. */
@NullMarked
package showrunner.controls.navigation;

import org.jspecify.annotations.NullMarked;
