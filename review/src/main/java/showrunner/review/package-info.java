/**
 * Triage: choosing findings, giving verdicts, filing, and what all that teaches the graph.
 * The review page and the findings commands both go through these classes.
 */
@NullMarked
package showrunner.review;

import org.jspecify.annotations.NullMarked;
