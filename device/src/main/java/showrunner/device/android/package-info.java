/**
 * What adb and Appium both need to know of Android: the app's package and its log.
 * Nothing here talks to a device.
 */
@NullMarked
package showrunner.device.android;

import org.jspecify.annotations.NullMarked;
