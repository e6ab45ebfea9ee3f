/**
 * The embedded device on its own, with no agents.
 * What it costs, and how far apps get on it.
 */
package showrunner.benchmarks.embedded;
