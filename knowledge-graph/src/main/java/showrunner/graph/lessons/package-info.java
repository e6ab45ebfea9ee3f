/**
 * What reviewers' verdicts teach the graph.
 * Every lesson can be applied again with no effect, so the file of verdicts stays the one record of them.
 */
@NullMarked
package showrunner.graph.lessons;

import org.jspecify.annotations.NullMarked;
