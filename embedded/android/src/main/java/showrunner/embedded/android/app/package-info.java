/**
 * One life of the app's process: its classes, its threads, its log and its end.
 * A new life has a new class loader, so no static state survives.
 */
@NullMarked
package showrunner.embedded.android.app;

import org.jspecify.annotations.NullMarked;
