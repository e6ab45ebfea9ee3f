/**
 * How quick the inbox is with many findings, and how large and quick the report of a long run.
 * Both need chromium and chromedriver on the PATH.
 */
@NullMarked
package showrunner.benchmarks.review;

import org.jspecify.annotations.NullMarked;
