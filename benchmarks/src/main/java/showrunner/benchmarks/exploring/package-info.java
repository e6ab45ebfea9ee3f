/**
 * What side quests find, how much the explorer sees, and how well the recommender ranks.
 * docs/benchmarks/exploring.md has the figures.
 */
@NullMarked
package showrunner.benchmarks.exploring;

import org.jspecify.annotations.NullMarked;
