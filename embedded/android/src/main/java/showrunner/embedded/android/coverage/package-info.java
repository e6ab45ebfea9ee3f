/** Records which lines of the app's code run. */
@NullMarked
package showrunner.embedded.android.coverage;

import org.jspecify.annotations.NullMarked;
