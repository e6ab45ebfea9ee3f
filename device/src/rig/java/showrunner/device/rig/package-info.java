/**
 * For tests: the real adb, Appium, Chromium and Selenium Grid, each on loopback ports of its own, and a stand-in for
 * the one part that cannot run on a build machine, the phone.
 */
package showrunner.device.rig;
