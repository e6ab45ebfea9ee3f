/**
 * The loop that plays a scenario, and a play: one device, its journal and its Detector.
 * Agents never call each other; all that passes between them passes here.
 */
@NullMarked
package showrunner.agents.orchestrator;

import org.jspecify.annotations.NullMarked;
