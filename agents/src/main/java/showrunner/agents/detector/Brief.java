package showrunner.agents.detector;

import java.util.List;
import showrunner.graph.Oracles;

/**
 * What a Detector is told beside the trace.
 *
 * @param step the scenario's step that the action served, or empty
 * @param expectations what the scenario says should hold now; empty until the step's last action
 * @param rejections why reviewers rejected findings on this screen
 * @param raised the suspicions of this play so far, which need no repeating
 */
public record Brief(
        String step, List<String> expectations, Oracles oracles, List<String> rejections, List<String> raised) {}
