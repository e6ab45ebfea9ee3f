/**
 * What the agents find in the demo app, what they cost, and how long they take.
 * docs/benchmarks/findings.md has the figures.
 */
@NullMarked
package showrunner.benchmarks.findings;

import org.jspecify.annotations.NullMarked;
