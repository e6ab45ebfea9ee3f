package showrunner.exploration.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import showrunner.controls.guard.ActionGuard;
import showrunner.controls.navigation.Navigator;
import showrunner.controls.navigation.Navigator.Way;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.ScreenMap;
import showrunner.language.Vocabulary;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** What an exploration has seen and not yet tried, and the ways to it. */
final class Frontier {
    /** Each action on the way to a candidate keeps this much of its worth. */
    private static final double NEARNESS = 0.72;

    /** Each move of a family that showed nothing new keeps this much of the others' worth. */
    private static final double FATIGUE = 0.4;

    private static final double TRIED_IN_EARLIER_RUNS = 0.3;
    private static final int MOST_PAGES = 10;
    private static final Move BACK = Moves.of(ActionKind.BACK);
    private static final CandidateMove LEVEL_UP = new CandidateMove(BACK, "level up", 0.1);

    /** A candidate, and the path to its screen, which is empty if that is the present one. */
    record Prospect(CandidateMove candidate, List<Way> path, double worth) {
        boolean here() {
            return path.isEmpty();
        }

        Move next() {
            return here() ? candidate.move() : path.get(0).move();
        }
    }

    private final Map<String, Map<String, CandidateMove>> candidates = new HashMap<>();
    /** Ways that may change data, such as "Save", which the navigator does not keep. */
    private final Map<String, Map<String, Way>> changingWays = new HashMap<>();

    /** The controls last seen on each screen that has lost a way. Only the ways among these are trusted. */
    private final Map<String, List<Control>> changeable = new HashMap<>();

    /** How many levels down each screen is, where its rows lead to more of the same screen. */
    private final Map<String, Integer> depths = new HashMap<>();

    private final Set<String> closed = new HashSet<>();
    private final Map<String, Integer> pagesTurned = new HashMap<>();
    private final Map<String, Integer> tries = new HashMap<>();
    private final Map<String, Integer> misses = new HashMap<>();
    private final Map<String, String> destinations = new HashMap<>();
    private final Set<String> earlier = new HashSet<>();
    private final List<String> backStack = new ArrayList<>();
    private final Navigator navigator;
    private final ActionGuard guard;

    Frontier(ScreenMap known, Navigator navigator, ActionGuard guard) {
        this.navigator = navigator;
        this.guard = guard;
        for (MapEdge transition : known.transitions()) {
            ControlRef control = transition.control();
            if (control != null
                    && transition.kind() == ActionKind.TAP
                    && known.untried(transition.to()).isEmpty()) {
                earlier.add(transition.from() + CandidateMove.key(Moves.unaimed(ActionKind.TAP, control)));
            }
        }
    }

    /** Notes what the view offers. True if that is more than was known. */
    boolean see(View view) {
        Map<String, CandidateMove> known = candidates.computeIfAbsent(view.id(), id -> new LinkedHashMap<>());
        int before = known.size();
        changeable.replace(view.id(), view.controls());
        CandidateMove.on(view, guard).forEach(candidate -> known.putIfAbsent(candidate.key(), candidate));
        if (!view.overlay() && !backStack.contains(view.id())) {
            backStack.add(view.id());
        } else if (!view.overlay()) {
            backStack
                    .subList(backStack.indexOf(view.id()) + 1, backStack.size())
                    .clear();
        }
        return known.size() > before;
    }

    /** After the app was started again, Back leads nowhere. */
    void forgetBackStack() {
        backStack.clear();
        depths.clear();
    }

    void learn(View from, Move move, View to) {
        boolean deeper = descends(from, move, to);
        boolean fresh = deeper || !candidates.containsKey(to.id());
        boolean more = see(to);
        if (deeper) {
            depths.merge(to.id(), 1, Integer::sum);
        } else if (move.action().kind() == ActionKind.BACK && depths.containsKey(from.id())) {
            depths.computeIfPresent(from.id(), (id, depth) -> depth > 1 && id.equals(to.id()) ? depth - 1 : null);
            return;
        }
        String key = CandidateMove.key(move);
        boolean scrolled = move.action().kind() == ActionKind.SCROLL && more;
        // The pages of an introduction are one screen, so the same move must be made again and again.
        boolean paged = from.id().equals(to.id())
                && CandidateMove.turnsPage(move, from)
                && !from.texts().equals(to.texts())
                && pagesTurned.merge(from.id() + key, 1, Integer::sum) <= MOST_PAGES;
        if (paged) {
            return;
        }
        if (!scrolled) {
            tries.merge(from.id() + key, 1, Integer::sum);
        }
        CandidateMove candidate = candidates.getOrDefault(from.id(), Map.of()).get(key);
        if (candidate != null && tries(from.id(), candidate) <= 1) {
            misses.compute(candidate.family(), (family, count) -> fresh ? 0 : count == null ? 1 : count + 1);
            if (!to.overlay()
                    && !to.id().equals(from.id())
                    && !candidate.family().startsWith(from.id())) {
                destinations.put(candidate.family(), to.id());
            }
        }
        ControlRef control = move.control();
        if (from.id().equals(to.id())) {
            closed.add(from.id() + key);
        } else if (control != null) {
            closed.remove(from.id() + key);
            if (!Navigator.harmless(move)
                    && !CandidateMove.goesUp(control.label())
                    && !Vocabulary.DESTRUCTIVE.begins(control.label())) {
                changingWays
                        .computeIfAbsent(from.id(), id -> new LinkedHashMap<>())
                        .put(key, new Way(from.id(), move, to.id()));
            }
        }
    }

    /** Gives up a move that turned out not to be there. */
    void drop(View view, Move move) {
        tries.merge(view.id() + CandidateMove.key(move), 1, Integer::sum);
        misses.merge(view.id() + CandidateMove.key(move), 1, Integer::sum);
        closed.add(view.id() + CandidateMove.key(move));
    }

    int tries(String screen, CandidateMove candidate) {
        return tries.getOrDefault(screen + candidate.key(), 0);
    }

    /** Every candidate that can be reached from the view, with its worth. Those here are aimed at where they are now. */
    List<Prospect> prospects(View view) {
        List<Prospect> prospects = new ArrayList<>();
        for (CandidateMove candidate : CandidateMove.on(view, guard)) {
            prospects.add(new Prospect(candidate, List.of(), worth(view.id(), candidate)));
        }
        if (depths.containsKey(view.id())) {
            prospects.add(new Prospect(LEVEL_UP, List.of(), LEVEL_UP.promise()));
        }
        navigator
                .paths(view, this::isOpen, screen -> ownWays(screen, view), Integer.MAX_VALUE)
                .forEach((screen, path) -> {
                    double nearness = Math.pow(NEARNESS, path.size());
                    for (CandidateMove candidate :
                            candidates.getOrDefault(screen, Map.of()).values()) {
                        prospects.add(new Prospect(candidate, path, worth(screen, candidate) * nearness));
                    }
                });
        return prospects;
    }

    /** Forgets the candidates of this screen that were out of sight again and again, so that no path is sought to them. */
    void doubtHidden(View view) {
        Set<String> shown =
                CandidateMove.on(view, guard).stream().map(CandidateMove::key).collect(Collectors.toSet());
        candidates.getOrDefault(view.id(), new HashMap<>()).keySet().retainAll(shown);
    }

    /** Notes that the path cannot go on from this screen, if the control for that is gone, as a deleted row is. */
    void doubtOnward(List<Way> path, View view) {
        if (path.stream()
                .anyMatch(way -> way.from().equals(view.id())
                        && Moves.again(way.move(), view).isEmpty())) {
            changeable.put(view.id(), view.controls());
        }
    }

    private boolean isOpen(Way way) {
        ControlRef control = way.move().control();
        List<Control> latest = changeable.get(way.from());
        return !closed.contains(way.from() + CandidateMove.key(way.move()))
                && (control == null || latest == null || control.find(latest).isPresent());
    }

    /** Whether a row opened another level of the same screen, as a folder does: none of the rows is left. */
    private static boolean descends(View from, Move move, View to) {
        ControlRef control = move.control();
        Set<String> old = from.rows().stream().map(Control::label).collect(Collectors.toSet());
        return control != null
                && control.role() == Control.Role.ITEM
                && from.id().equals(to.id())
                && !to.overlay()
                && !to.rows().isEmpty()
                && to.rows().stream().map(Control::label).noneMatch(old::contains);
    }

    private double worth(String screen, CandidateMove candidate) {
        boolean known = destinations.containsKey(candidate.family());
        return candidate.promise()
                * Math.pow(0.02, tries(screen, candidate))
                * Math.pow(FATIGUE, Math.min(4, misses.getOrDefault(candidate.family(), 0)))
                * (known ? 0.15 : 1)
                * (earlier.contains(screen + candidate.key()) ? TRIED_IN_EARLIER_RUNS : 1);
    }

    /** Back is known to lead down the stack, or from a dialog to the screen beneath it. */
    private List<Way> ownWays(String screen, View view) {
        List<Way> exits = new ArrayList<>();
        int beneath = screen.equals(view.id()) && view.overlay() ? backStack.size() - 1 : backStack.indexOf(screen) - 1;
        if (beneath >= 0) {
            exits.add(new Way(screen, BACK, backStack.get(beneath)));
        }
        exits.addAll(changingWays.getOrDefault(screen, Map.of()).values());
        return exits;
    }
}
