/** From a change in the code to its stories and its suspects, and what recording links costs. */
@NullMarked
package showrunner.benchmarks.changes;

import org.jspecify.annotations.NullMarked;
