/**
 * Devices behind an Appium server, a Selenium Grid or a device cloud.
 * Android apps go through the UiAutomator2 driver, and web apps through the Chromium driver.
 */
@NullMarked
package showrunner.device.appium;

import org.jspecify.annotations.NullMarked;
