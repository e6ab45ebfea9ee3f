/** The parts of a test case, put together in the same way whatever the format. Not for use outside this module. */
@NullMarked
package showrunner.scenarios.cases;

import org.jspecify.annotations.NullMarked;
