package showrunner.controls.navigation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.DeviceEvent;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.ScreenMap;
import showrunner.language.Vocabulary;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** The ways between screens that are safe to take again. All the devices of a command share one. */
public final class Navigator {
    private static final int LONGEST_PATH = 5;

    /** A move that only takes the user from one screen to another. */
    public record Way(String from, Move move, String to) {}

    /** A screen, and every control that has been seen on it. */
    public record Place(String id, String name, Set<ControlRef> controls) {}

    private final Map<String, Place> places = new LinkedHashMap<>();
    private final Map<String, Map<String, Way>> ways = new HashMap<>();

    /** What earlier runs and imported crawls have learnt. */
    public static Navigator of(ScreenMap map) {
        var navigator = new Navigator();
        map.screens()
                .forEach(screen ->
                        navigator.add(new Place(screen.id(), screen.name(), new LinkedHashSet<>(screen.controls()))));
        for (MapEdge transition : map.transitions()) {
            ControlRef control = transition.control();
            boolean touch = transition.kind() == ActionKind.TAP || transition.kind() == ActionKind.LONG_TAP;
            if (control != null && touch && !transition.from().equals(transition.to())) {
                navigator.add(new Way(transition.from(), Moves.unaimed(transition.kind(), control), transition.to()));
            }
        }
        return navigator;
    }

    /** Whether that transition went to another screen and, as far as can be told, did nothing else. */
    public static boolean navigates(Trace trace, int index) {
        Transition transition = trace.get(index);
        int outside = trace.latest(index + 1, earlier -> !earlier.before().overlay());
        // A menu's entry that leads back to where the menu was opened is a command.
        boolean command = transition.before().overlay()
                && outside >= 0
                && trace.get(outside).before().id().equals(transition.after().id());
        return !command
                && !transition.before().id().equals(transition.after().id())
                && !transition.fatal()
                && transition.texts(DeviceEvent.Kind.TOAST).isEmpty()
                && transition
                        .before()
                        .screen()
                        .app()
                        .equals(transition.after().screen().app())
                && harmless(transition.move());
    }

    /** Whether a move looks, by its kind and its control's words, like one that changes no data. */
    public static boolean harmless(Move move) {
        ControlRef control = move.control();
        ActionKind kind = move.action().kind();
        if (control == null || (kind != ActionKind.TAP && kind != ActionKind.LONG_TAP)) {
            return false;
        }
        return control.role() != Control.Role.TOGGLE
                && !Vocabulary.RISKY.begins(control.label())
                && !Vocabulary.COMMIT.is(control.label())
                && !Vocabulary.AGREE.is(control.label())
                && !Vocabulary.DOING.begins(control.label());
    }

    public synchronized void learn(Trace trace) {
        Transition transition = trace.last();
        learn(transition.before());
        learn(transition.after());
        if (navigates(trace, trace.size() - 1)) {
            add(new Way(
                    transition.before().id(),
                    transition.move(),
                    transition.after().id()));
        }
    }

    public synchronized void add(Place place) {
        places.computeIfAbsent(place.id(), id -> new Place(id, place.name(), new LinkedHashSet<>()))
                .controls()
                .addAll(place.controls());
    }

    /** Where Up leads depends on how the screen was reached, so it is no way to remember. */
    public synchronized void add(Way way) {
        ControlRef control = way.move().control();
        if (control != null && harmless(way.move()) && !Vocabulary.UP.is(control.label())) {
            ways.computeIfAbsent(way.from(), from -> new LinkedHashMap<>())
                    .put(way.move().sentence(), way);
        }
    }

    /**
     * The shortest known path from the view to another screen that passes the test; empty if there is none.
     *
     * @param usable which ways may be taken
     */
    public synchronized List<Way> path(View from, Predicate<Place> goal, Predicate<Way> usable) {
        return paths(from, usable, screen -> List.of(), LONGEST_PATH).entrySet().stream()
                .filter(path -> Stream.ofNullable(places.get(path.getKey())).anyMatch(goal))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(List.of());
    }

    /**
     * The shortest path from the view to each other screen in reach, by its id and the nearest first, for a caller that
     * ranks the screens itself.
     *
     * @param usable which ways may be taken
     * @param own the caller's ways out of a screen that hold only for its play, such as Back
     */
    public synchronized Map<String, List<Way>> paths(
            View from, Predicate<Way> usable, Function<String, List<Way>> own, int longest) {
        Map<String, List<Way>> paths = new LinkedHashMap<>(Map.of(from.id(), List.of()));
        Deque<String> frontier = new ArrayDeque<>(List.of(from.id()));
        while (!frontier.isEmpty()) {
            String here = frontier.remove();
            List<Way> soFar = Objects.requireNonNull(paths.get(here));
            List<Way> exits = new ArrayList<>(own.apply(here));
            exits.addAll(ways.getOrDefault(here, Map.of()).values());
            for (Way way : exits) {
                boolean open = !soFar.isEmpty() || Moves.again(way.move(), from).isPresent();
                if (paths.containsKey(way.to()) || !open || !usable.test(way)) {
                    continue;
                }
                paths.put(
                        way.to(), Stream.concat(soFar.stream(), Stream.of(way)).toList());
                if (soFar.size() + 1 < longest) {
                    frontier.add(way.to());
                }
            }
        }
        paths.remove(from.id());
        return paths;
    }

    private void learn(View view) {
        Set<ControlRef> controls = view.controls().stream()
                .filter(View::touchable)
                .map(control -> new ControlRef(control.role(), control.label(), control.id(), List.of(), 0))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        add(new Place(view.id(), view.name(), controls));
    }
}
