/**
 * The embedded device: an APK on the Android framework in a confined child JVM.
 * This side starts and guards the child, and translates actions and screens.
 */
@NullMarked
package showrunner.device.embedded;

import org.jspecify.annotations.NullMarked;
