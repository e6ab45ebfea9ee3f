/**
 * The Java entry point: Showrunner plays scenarios as its Options say.
 * The agents, their orchestrator and the checks are in the packages below.
 */
@NullMarked
package showrunner.agents;

import org.jspecify.annotations.NullMarked;
