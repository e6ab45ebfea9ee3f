/**
 * Converts an APK's dex files to JVM classes, in a process of its own.
 * On the way, calls for time, threads and exit are pointed at the hooks package.
 */
@NullMarked
package showrunner.embedded.android.dex;

import org.jspecify.annotations.NullMarked;
