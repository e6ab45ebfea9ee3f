/**
 * The knowledge graph of one app: what its tracker says people do, expect and suffer, and the map of its screens.
 * {@link showrunner.graph.Knowledge} is all that the agents see of it.
 */
@NullMarked
package showrunner.graph;

import org.jspecify.annotations.NullMarked;
