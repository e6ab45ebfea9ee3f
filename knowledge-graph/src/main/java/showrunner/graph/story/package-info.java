/**
 * A scenario as the graph keeps it, and the reading of its words that building, retrieval and generation share.
 * What a step means is the step parser's judgement; what part it plays in a story is decided here.
 */
@NullMarked
package showrunner.graph.story;

import org.jspecify.annotations.NullMarked;
