/**
 * The app map: the screens that runs and crawlers have seen, and the actions that lead from one to another.
 * It is read whole into memory, where paths are found.
 */
@NullMarked
package showrunner.graph.map;

import org.jspecify.annotations.NullMarked;
