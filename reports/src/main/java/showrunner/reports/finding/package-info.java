/**
 * Findings across runs: one bug is one finding, with its own copy of the evidence.
 * Its status is settled from earlier runs and from the verdicts.
 */
@NullMarked
package showrunner.reports.finding;

import org.jspecify.annotations.NullMarked;
