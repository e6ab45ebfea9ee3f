/**
 * Coming back to what was recorded: replaying a finding on a device,
 * and judging a journal again without one.
 */
@NullMarked
package showrunner.agents.revisit;

import org.jspecify.annotations.NullMarked;
