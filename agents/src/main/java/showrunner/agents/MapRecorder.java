package showrunner.agents;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.SystemPrompts;
import showrunner.graph.GraphException;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Phase;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Notes the screens and transitions of a run, and adds them to the graph's app map. Thread-safe. */
public final class MapRecorder {
    private static final int FOLD_AT = 100;

    private final Journal journal;
    private final @Nullable KnowledgeGraph graph;
    private final Consumer<String> notes;
    private ScreenMap drawn = ScreenMap.EMPTY;
    private final Set<MapScreen> screens = new LinkedHashSet<>();
    private final Set<MapEdge> transitions = new LinkedHashSet<>();
    private final Map<String, Path> pictures = new HashMap<>();

    /** @param graph null to keep no map */
    public MapRecorder(Journal journal, @Nullable KnowledgeGraph graph, Consumer<String> notes) {
        this.journal = journal;
        this.graph = graph;
        this.notes = notes;
    }

    /** Takes note of the trace's last transition. */
    public synchronized void record(Trace trace) {
        Transition transition = trace.last();
        boolean inApp = transition
                        .before()
                        .screen()
                        .app()
                        .equals(transition.after().screen().app())
                && !SystemPrompts.isPermissionPrompt(transition.after().screen());
        if (graph == null
                || !inApp
                || transition.fatal()
                || transition.missed()
                || !transition.before().readable()
                || !transition.after().readable()) {
            return;
        }
        draw(transition.before());
        draw(transition.after());
        if (trace.size() == 1 && transition.context().phase() != Phase.SETUP) {
            transitions.add(MapEdge.start(transition.before().id()));
        }
        Action action = transition.move().action();
        transitions.add(new MapEdge(
                transition.before().id(),
                action.kind(),
                transition.move().control(),
                action.value(),
                action.direction(),
                transition.after().id()));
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
