/**
 * Puts every parser under strain: a fuzzer's inputs, and files at and past the stated limits in a small heap.
 */
@NullMarked
package showrunner.benchmarks.parsers;

import org.jspecify.annotations.NullMarked;
