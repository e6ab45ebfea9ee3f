/** Checks the demo app's ground truth against the app itself, with no agents. */
@NullMarked
package showrunner.benchmarks.demoapp;

import org.jspecify.annotations.NullMarked;
