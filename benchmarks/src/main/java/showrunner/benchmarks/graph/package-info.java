/**
 * Measures the knowledge graph: building, growth, retrieval and finding duplicates.
 * docs/benchmarks/graph.md gives the commands and the figures.
 */
@NullMarked
package showrunner.benchmarks.graph;

import org.jspecify.annotations.NullMarked;
