/**
 * Measures the reproduction of screen recordings:
 * how often a random walk is replayed to its last screen, and how long matching and searching take.
 */
@NullMarked
package showrunner.benchmarks.recording;

import org.jspecify.annotations.NullMarked;
