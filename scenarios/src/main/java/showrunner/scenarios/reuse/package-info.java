/** Setups, variables, examples and stories that play other stories. Not for use outside this module. */
@NullMarked
package showrunner.scenarios.reuse;

import org.jspecify.annotations.NullMarked;
