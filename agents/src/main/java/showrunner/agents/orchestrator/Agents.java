package showrunner.agents.orchestrator;

import org.jspecify.annotations.Nullable;
import showrunner.agents.detector.Detector;
import showrunner.agents.detector.Sceptic;
import showrunner.agents.planner.Planner;
import showrunner.agents.player.Player;
import showrunner.controls.guard.RiskJudge;
import showrunner.scenarios.Scenario;

/**
 * Who plays and judges one scenario.
 *
 * @param sceptic takes a second look at what a model has claimed; null with no model
 * @param riskJudge decides on the moves whose harm the guard cannot tell
 */
public record Agents(
        Planner planner,
        Player player,
        Detector detector,
        @Nullable Sceptic sceptic,
        RiskJudge riskJudge) {
    /** Makes the agents anew for each scenario, so that they may keep state. */
    public interface Factory {
        /** @param play the number under which a model's costs are journaled */
        Agents create(Scenario scenario, int play);
    }
}
