/**
 * The deterministic checks, which run in every mode.
 * Each is a function of the trace alone, so it judges a run, a replay and an old journal alike.
 */
@NullMarked
package showrunner.checks;

import org.jspecify.annotations.NullMarked;
