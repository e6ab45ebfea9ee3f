package showrunner.graph.generate;

import java.util.List;
import showrunner.scenarios.Scenario;

/**
 * What scenarios are wanted.
 *
 * @param about a subject that each must touch; empty for any
 * @param played one entry for each time a scenario was played; their steps are chosen less often
 * @param written scenarios that exist already; none of the new ones is nearly the same as these or the played
 */
public record ScenarioRequest(String about, int count, long seed, List<Scenario> played, List<Scenario> written) {
    public ScenarioRequest {
        played = List.copyOf(played);
        written = List.copyOf(written);
    }
}
