/**
 * Writes new soap operas by joining the graph's scenarios at the steps that they share.
 * Casting picks the usable ones, a Plot joins them, and a Season draws plots that differ.
 */
@NullMarked
package showrunner.graph.generate;

import org.jspecify.annotations.NullMarked;
