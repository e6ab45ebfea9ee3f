package showrunner.agents.detector;

import java.util.List;
import showrunner.checks.Suspicion;
import showrunner.graph.Oracles;

/**
 * What a Detector is told beside the trace.
 *
 * @param from the index in the trace of the first action to judge
 * @param step the scenario's step that the actions served, or empty
 * @param expectations what the scenario says should hold now, and no rule could judge
 * @param remarks what the orchestrator noticed, such as an action that leads elsewhere than in an earlier run
 * @param rejections why reviewers rejected findings on this screen
 * @param raised the suspicions of this play so far, which need no repeating and may be withdrawn
 */
public record Brief(
        int from,
        String step,
        List<String> expectations,
        Oracles oracles,
        List<String> remarks,
        List<String> rejections,
        List<Suspicion> raised) {}
