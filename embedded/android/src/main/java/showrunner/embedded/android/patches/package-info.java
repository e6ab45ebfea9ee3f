/**
 * Shadows of our own, for the few framework methods that neither the real code nor Robolectric gets right here.
 * Each takes effect once it is named in Framework.
 */
@NullMarked
package showrunner.embedded.android.patches;

import org.jspecify.annotations.NullMarked;
