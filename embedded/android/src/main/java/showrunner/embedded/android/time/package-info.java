/**
 * Virtual time: the main thread's message loop, alarms, and knowing when other threads are at rest.
 * The clock moves only when nothing is left to do, so waiting is free and runs repeat.
 */
@NullMarked
package showrunner.embedded.android.time;

import org.jspecify.annotations.NullMarked;
