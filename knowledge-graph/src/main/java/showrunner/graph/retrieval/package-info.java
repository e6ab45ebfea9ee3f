/**
 * What the agents and people ask of the graph: Lucene finds the steps, Cypher walks from them, and the rest ranks.
 * Scores lie in 0..1 and depend on no clock, so an answer can be repeated.
 */
@NullMarked
package showrunner.graph.retrieval;

import org.jspecify.annotations.NullMarked;
