/**
 * The device as the agents meet it: views, moves, and the take that records them.
 * The guard rails are enforced here, on the touch itself, whoever chose it.
 */
@NullMarked
package showrunner.agents.stage;

import org.jspecify.annotations.NullMarked;
