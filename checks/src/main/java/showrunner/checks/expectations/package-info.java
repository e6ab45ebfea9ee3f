/** Judges a scenario's "Expect:" lines, as far as rules understand them. */
@NullMarked
package showrunner.checks.expectations;

import org.jspecify.annotations.NullMarked;
