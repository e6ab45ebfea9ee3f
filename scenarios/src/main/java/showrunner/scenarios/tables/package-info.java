/** Test cases in the rows of a table. Not for use outside this module. */
@NullMarked
package showrunner.scenarios.tables;

import org.jspecify.annotations.NullMarked;
