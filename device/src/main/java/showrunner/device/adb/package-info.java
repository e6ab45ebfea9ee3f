/**
 * Phones and emulators through the adb program.
 * Nothing is installed on the device but the app under test.
 */
@NullMarked
package showrunner.device.adb;

import org.jspecify.annotations.NullMarked;
