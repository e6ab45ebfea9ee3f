/**
 * Loads the Android framework with Robolectric's native graphics, SQLite and hardware stand-ins.
 * These classes live outside the framework's class loader and name no Android type.
 */
@NullMarked
package showrunner.embedded.android.sandbox;

import org.jspecify.annotations.NullMarked;
