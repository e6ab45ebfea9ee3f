/**
 * Lucene finds the entry points into the graph, by words (BM25) and by meaning (vectors).
 * The index holds nothing of its own: it follows the graph's revisions and can always be made again.
 */
@NullMarked
package showrunner.graph.index;

import org.jspecify.annotations.NullMarked;
