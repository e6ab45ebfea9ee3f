/**
 * The Planner, which turns one step of a scenario into sub-steps.
 * One asks a model; the built-in one parses the step.
 */
@NullMarked
package showrunner.agents.planner;

import org.jspecify.annotations.NullMarked;
