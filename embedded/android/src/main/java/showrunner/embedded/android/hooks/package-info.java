/**
 * What converted code calls in place of the JDK's clocks, timers and exit.
 * These classes are loaded again with each life of the app, so their static fields are that life's.
 */
@NullMarked
package showrunner.embedded.android.hooks;

import org.jspecify.annotations.NullMarked;
