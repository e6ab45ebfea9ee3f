/**
 * From suspicion to finding: play it again from a clean start, shrink it, and weigh the evidence.
 * A finding's steps are moves that were really made.
 */
@NullMarked
package showrunner.agents.confirm;

import org.jspecify.annotations.NullMarked;
