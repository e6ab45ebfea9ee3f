package showrunner.agents;

import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.agents.orchestrator.RunContext;
import showrunner.agents.suite.DeviceSlot;
import showrunner.agents.suite.PlayMemory;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.map.ScreenMap;

/**
 * A command under way, for the code that drives it.
 *
 * @param slots the devices, all open; none for a command that needs none
 * @param graph null if the command runs without one
 * @param map the app map as it was when the command began
 */
public record OpenRun(
        RunContext runContext,
        List<DeviceSlot> slots,
        @Nullable KnowledgeGraph graph,
        ScreenMap map,
        PlayMemory memory) {

    /** The first device, for a command that plays on one. */
    public PlayLifecycle firstDevice() {
        return slots.get(0).plays(runContext);
    }
}
