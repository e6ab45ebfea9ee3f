/** Measures the reading of steps and reports, and the text embedder. */
@NullMarked
package showrunner.benchmarks.language;

import org.jspecify.annotations.NullMarked;
