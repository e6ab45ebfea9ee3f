/**
 * The system services that the framework calls: packages, services, broadcasts, providers, toasts.
 * Each serves one life of the app and may be called from any of its threads.
 */
@NullMarked
package showrunner.embedded.android.system;

import org.jspecify.annotations.NullMarked;
