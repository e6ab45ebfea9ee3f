/**
 * Many scenarios on many devices, as one run.
 * A device that dies hands its scenario to another.
 */
@NullMarked
package showrunner.agents.suite;

import org.jspecify.annotations.NullMarked;
