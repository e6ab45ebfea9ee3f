package showrunner.agents.atlas;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.device.Action;
import showrunner.device.SystemPrompts;
import showrunner.graph.GraphException;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Phase;

/** Notes the screens and transitions of a run, and adds them to the graph's app map. Thread-safe. */
public final class Cartographer {
    private static final int FOLD_AT = 100;

    private final Journal journal;
    private final @Nullable KnowledgeGraph graph;
    private final Consumer<String> notes;
    private ScreenMap drawn = ScreenMap.EMPTY;
    private final Set<MapScreen> screens = new LinkedHashSet<>();
    private final Set<MapEdge> transitions = new LinkedHashSet<>();
    private final Map<String, Path> pictures = new HashMap<>();

    /** @param graph null to keep no map */
    public Cartographer(Journal journal, @Nullable KnowledgeGraph graph, Consumer<String> notes) {
        this.journal = journal;
        this.graph = graph;
        this.notes = notes;
    }

    /** Takes note of the take's last beat. */
    public synchronized void record(Take take) {
        Beat beat = take.last();
        boolean inApp =
                beat.before().screen().app().equals(beat.after().screen().app())
                        && !SystemPrompts.isPermissionPrompt(beat.after().screen());
        if (graph == null
                || !inApp
                || beat.fatal()
                || beat.missed()
                || !beat.before().readable()
                || !beat.after().readable()) {
            return;
        }
        draw(beat.before());
        draw(beat.after());
        if (take.size() == 1 && beat.cue().phase() != Phase.SETUP) {
            transitions.add(MapEdge.start(beat.before().id()));
        }
        Action action = beat.move().action();
        transitions.add(new MapEdge(
                beat.before().id(),
                action.kind(),
                beat.move().control(),
                action.value(),
                action.direction(),
                beat.after().id()));
        if (screens.size() + transitions.size() > FOLD_AT) {
            fold();
        }
    }

    /** The run's findings do not depend on the map, so a graph that has gone away is only a warning. */
    public synchronized void store() {
        fold();
        try {
            if (graph != null) {
                graph.appMap().merge(drawn.screens(), drawn.transitions());
            }
        } catch (GraphException e) {
            notes.accept("The app map was not updated: " + e.getMessage());
        }
    }

    private void draw(View view) {
        Path picture = pictures.computeIfAbsent(view.id(), id -> journal.picture(journal.store(view.screen())));
        screens.add(MapScreen.of(view.screen(), picture));
    }

    /** A map merges the sights of one screen, which keeps a long run's memory flat. */
    private void fold() {
        drawn = drawn.with(screens, transitions);
        screens.clear();
        transitions.clear();
    }
}
