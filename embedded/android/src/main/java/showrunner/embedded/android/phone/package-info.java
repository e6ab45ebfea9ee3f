/**
 * The device as a whole: it takes requests on the main thread and keeps what outlives the app.
 * A watchdog beside it notices when the app will not give that thread back.
 */
@NullMarked
package showrunner.embedded.android.phone;

import org.jspecify.annotations.NullMarked;
