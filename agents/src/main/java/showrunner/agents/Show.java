package showrunner.agents;

import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.Production;
import showrunner.agents.orchestrator.Venue;
import showrunner.agents.suite.Memory;
import showrunner.agents.suite.Seat;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.map.ScreenMap;

/**
 * A command under way, for the code that drives it.
 *
 * @param seats the devices, all open; none for a command that needs none
 * @param graph null if the command runs without one
 * @param map the app map as it was when the command began
 */
public record Show(
        Production production, List<Seat> seats, @Nullable KnowledgeGraph graph, ScreenMap map, Memory memory) {

    /** The first device, for a command that plays on one. */
    public Venue venue() {
        return new Venue(production, seats.get(0).device());
    }
}
