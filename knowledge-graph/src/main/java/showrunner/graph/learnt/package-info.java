/** The steps that plays have taught the graph, each with the moves that carried it out and the story that it came from. */
@NullMarked
package showrunner.graph.learnt;

import org.jspecify.annotations.NullMarked;
