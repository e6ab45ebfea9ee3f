package showrunner.agents.suite;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.Recollection;
import showrunner.agents.words.Words;
import showrunner.reports.storage.Disk;
import showrunner.scenarios.Scenario;

/** Keeps how each scenario was completed, so that the next run needs no Planner and no Player while the app is the same. */
public final class Memory {
    private final ObjectMapper json = new ObjectMapper();
    private final @Nullable Path folder;
    private final String agents;

    /**
     * @param folder null to remember nothing
     * @param agents what one kind of agent did says nothing of what another would do
     */
    public Memory(@Nullable Path folder, String agents) {
        this.folder = folder;
        this.agents = agents;
    }

    Recollection recall(Scenario scenario, String app) {
        if (folder == null) {
            return Recollection.NONE;
        }
        try {
            Recollection known =
                    json.readValue(folder.resolve(name(scenario, app)).toFile(), Recollection.class);
            return known == null || known.parts() == null ? Recollection.NONE : known;
        } catch (IOException absentOrDamaged) {
            return Recollection.NONE;
        }
    }

    /** {@link Recollection#NONE} forgets. */
    void keep(Scenario scenario, String app, Recollection recollection) {
        if (folder == null) {
            return;
        }
        try {
            Disk.write(folder.resolve(name(scenario, app)), json.writeValueAsBytes(recollection));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String name(Scenario scenario, String app) {
        List<String> parts = new ArrayList<>(List.of(app, agents));
        parts.addAll(scenario.preconditions());
        parts.add("");
        scenario.steps().forEach(step -> parts.add(step.text()));
        return Words.digest(parts) + ".json";
    }
}
