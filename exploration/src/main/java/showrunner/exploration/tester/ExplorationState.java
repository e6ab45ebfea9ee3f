package showrunner.exploration.tester;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.agents.suite.BadRunException;
import showrunner.exploration.stories.AppNotes;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.Json;
import showrunner.scenarios.Scenario;

/** All that an exploration needs to go on. It is kept in its run's folder, and written after each play. */
final class ExplorationState {
    private static final String FILE = "exploration.json";

    private record Stored(AppNotes notes, @Nullable Opening opening, boolean surveyed, List<Scenario> drafts) {}

    AppNotes notes = AppNotes.EMPTY;

    /** Null until the app itself has been reached. */
    @Nullable
    Opening opening;

    boolean surveyed;

    /** The stories that held, and have yet to be tried with no model. */
    final List<Scenario> drafts = new ArrayList<>();

    static ExplorationState read(Path run) {
        Stored stored = Json.read(run.resolve(FILE), Stored.class)
                .orElseThrow(() -> new BadRunException("--resume: " + run + " has no readable " + FILE
                        + ". Name a run of \"explore --model\", or leave the flag out."));
        var state = new ExplorationState();
        state.notes = stored.notes();
        state.opening = stored.opening();
        state.surveyed = stored.surveyed();
        state.drafts.addAll(stored.drafts());
        return state;
    }

    void write(Path run) {
        Disk.write(run.resolve(FILE), Json.bytes(Json.document(new Stored(notes, opening, surveyed, drafts))));
    }
}
