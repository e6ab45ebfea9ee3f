/**
 * The Android process: it loads the framework, then answers requests on its standard streams.
 * The framework's own code runs the app; the packages below stand in for the system around it.
 */
@NullMarked
package showrunner.embedded.android;

import org.jspecify.annotations.NullMarked;
