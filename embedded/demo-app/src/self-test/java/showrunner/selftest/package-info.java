/** The app with which {@code doctor} tries a phone. It asks for no permission and stores nothing. */
package showrunner.selftest;
