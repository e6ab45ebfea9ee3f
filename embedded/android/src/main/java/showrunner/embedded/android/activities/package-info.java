/**
 * The back stack: which activities exist, and the lifecycle that the framework is told to give them.
 * It follows launch modes, results, rotation and other changes of configuration.
 */
@NullMarked
package showrunner.embedded.android.activities;

import org.jspecify.annotations.NullMarked;
