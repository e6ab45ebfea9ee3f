/**
 * How many real bug reports are reproduced on their apps with no model,
 * by the search and by greedy matching.
 */
@NullMarked
package showrunner.benchmarks.reproducing;

import org.jspecify.annotations.NullMarked;
