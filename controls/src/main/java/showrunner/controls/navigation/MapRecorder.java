package showrunner.controls.navigation;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.DeviceEvent;
import showrunner.device.SystemPrompts;
import showrunner.graph.GraphException;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.map.DeadEnd;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.PlayedRoute;
import showrunner.graph.map.ScreenMap;
import showrunner.graph.map.ScreenVisits;
import showrunner.reports.journal.Event;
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
    private final Map<String, Integer> shortestTraces = new HashMap<>();
    private volatile String appVersion = "";

    /** @param graph null to keep no map */
    public MapRecorder(Journal journal, @Nullable KnowledgeGraph graph, Consumer<String> notes) {
        this.journal = journal;
        this.graph = graph;
        this.notes = notes;
        journal.listen(this::noteVersion);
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
        if (graph == null || transition.missed() || !transition.before().readable()) {
            return;
        }
        if (trace.size() == 1 && transition.context().phase() != Phase.SETUP) {
            transitions.add(MapEdge.start(transition.before().id()));
            draw(transition.before(), new ScreenVisits(new PlayedRoute(appVersion, List.of()), List.of()));
        }
        if (transition.fatal() || !inApp) {
            recordDeadEnd(trace);
            return;
        }
        if (!transition.after().readable()) {
            return;
        }
        draw(transition.before(), ScreenVisits.NONE);
        draw(transition.after(), new ScreenVisits(shorterRoute(trace), List.of()));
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

    private void recordDeadEnd(Trace trace) {
        Transition transition = trace.last();
        View before = transition.before();
        // Coming back from another app, or answering one of its prompts, is no action on a screen of this one.
        if (!before.screen().app().equals(trace.get(0).before().screen().app())
                || SystemPrompts.isPermissionPrompt(before.screen())
                || (!transition.fatal() && transition.move().control() == null)) {
            return;
        }
        DeadEnd.Ending ending = DeadEnd.Ending.LEFT_THE_APP;
        if (transition.fatal()) {
            ending = transition.texts(DeviceEvent.Kind.ANR).isEmpty() ? DeadEnd.Ending.CRASHED : DeadEnd.Ending.FROZE;
        }
        var end = new DeadEnd(transition.kind(), transition.move().control(), ending, appVersion);
        draw(before, new ScreenVisits(null, List.of(end)));
    }

    /** Null unless the trace may be a better way to its last screen than this run knows; a long run asks rarely. */
    private @Nullable PlayedRoute shorterRoute(Trace trace) {
        String screen = trace.last().after().id();
        if (trace.size() >= shortestTraces.getOrDefault(screen, Integer.MAX_VALUE)) {
            return null;
        }
        Optional<PlayedRoute> route = RouteTaken.of(trace, appVersion);
        route.ifPresent(found -> shortestTraces.put(screen, trace.size()));
        return route.orElse(null);
    }

    private void noteVersion(Event event) {
        if (event instanceof Event.ScenarioStarted started && started.device() != null) {
            appVersion = started.device().appVersion();
        }
    }

    private void draw(View view, ScreenVisits visits) {
        Path picture = pictures.computeIfAbsent(view.id(), id -> journal.picture(journal.store(view.screen())));
        screens.add(MapScreen.of(view.screen(), picture).visited(visits));
    }

    /** A map merges the sights of one screen, which keeps a long run's memory flat. */
    private void fold() {
        drawn = drawn.with(screens, transitions);
        screens.clear();
        transitions.clear();
    }
}
