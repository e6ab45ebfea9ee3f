/**
 * The commands that build the knowledge graph and look inside it, import app maps and generate scenarios.
 * Other commands open the graph through {@link showrunner.cli.graph.GraphOptions}.
 */
@NullMarked
package showrunner.cli.graph;

import org.jspecify.annotations.NullMarked;
