package showrunner.agents.suite;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.RememberedPlay;
import showrunner.reports.evidence.Fingerprint;
import showrunner.reports.storage.Disk;
import showrunner.scenarios.Scenario;

/** Keeps how each scenario was completed, so that the next run needs no Planner and no Player while the app is the same. */
public final class PlayMemory {
    private final ObjectMapper json = new ObjectMapper();
    private final @Nullable Path folder;
    private final String agents;

    /**
     * @param folder null to remember nothing
     * @param agents what one kind of agent did says nothing of what another would do
     */
    public PlayMemory(@Nullable Path folder, String agents) {
        this.folder = folder;
        this.agents = agents;
    }

    RememberedPlay recall(Scenario scenario, String app) {
        if (folder == null) {
            return RememberedPlay.NONE;
        }
        try {
            RememberedPlay known =
                    json.readValue(folder.resolve(name(scenario, app)).toFile(), RememberedPlay.class);
            return known == null || known.parts() == null ? RememberedPlay.NONE : known;
        } catch (IOException absentOrDamaged) {
            return RememberedPlay.NONE;
        }
    }

    /** {@link RememberedPlay#NONE} forgets. */
    void keep(Scenario scenario, String app, RememberedPlay remembered) {
        if (folder == null) {
            return;
        }
        Disk.write(
                folder.resolve(name(scenario, app)),
                json.valueToTree(remembered).toString());
    }

    private String name(Scenario scenario, String app) {
        List<String> parts = new ArrayList<>(List.of("verified", app, agents));
        parts.addAll(scenario.preconditions());
        parts.add("");
        scenario.steps().forEach(step -> parts.add(step.text()));
        return Fingerprint.of(parts) + ".json";
    }
}
