/** Which of the app's code and screens each step of each story reached when it was last played. */
@NullMarked
package showrunner.graph.links;

import org.jspecify.annotations.NullMarked;
