package showrunner.exploration.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import showrunner.controls.guard.ActionGuard;
import showrunner.device.ActionKind;
import showrunner.device.ControlRef;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.ScreenMap;
import showrunner.language.Vocabulary;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** What an exploration has seen and not yet tried, and the ways to it. */
final class Frontier {
    /** Each action on the way to a lead keeps this much of its worth. */
    private static final double NEARNESS = 0.72;

    /** Each move of a family that showed nothing new keeps this much of the others' worth. */
    private static final double FATIGUE = 0.4;

    private static final double TRIED_IN_EARLIER_RUNS = 0.3;
    private static final Move BACK = Moves.of(ActionKind.BACK);

    private record Way(Move move, String to) {}

    /** A screen, the first move of the way there, and its length. */
    private record Reach(String screen, @Nullable Move first, int distance) {}

    /** A lead, and the move to make now to come to it. */
    record Prospect(Opportunity lead, Move next, boolean here, double worth) {}

    private final Map<String, Map<String, Opportunity>> leads = new HashMap<>();
    private final Map<String, Map<String, Way>> ways = new HashMap<>();
    private final Map<String, Integer> tries = new HashMap<>();
    private final Map<String, Integer> misses = new HashMap<>();
    private final Map<String, String> destinations = new HashMap<>();
    private final Set<String> earlier = new HashSet<>();
    private final List<String> trail = new ArrayList<>();
    private final ActionGuard guard;

    Frontier(ScreenMap known, ActionGuard guard) {
        this.guard = guard;
        for (MapEdge transition : known.transitions()) {
            ControlRef control = transition.control();
            if (control != null
                    && transition.kind() == ActionKind.TAP
                    && known.untried(transition.to()).isEmpty()) {
                earlier.add(transition.from() + Opportunity.key(Moves.unaimed(ActionKind.TAP, control)));
            }
        }
    }

    /** Notes what the view offers. True if that is more than was known. */
    boolean see(View view) {
        Map<String, Opportunity> known = leads.computeIfAbsent(view.id(), id -> new LinkedHashMap<>());
        int before = known.size();
        Opportunity.on(view, guard).forEach(lead -> known.putIfAbsent(lead.key(), lead));
        if (!view.overlay() && !trail.contains(view.id())) {
            trail.add(view.id());
        } else if (!view.overlay()) {
            trail.subList(trail.indexOf(view.id()) + 1, trail.size()).clear();
        }
        return known.size() > before;
    }

    /** After the app was started again, Back leads nowhere. */
    void forgetTrail() {
        trail.clear();
    }

    void learn(View from, Move move, View to) {
        boolean fresh = !leads.containsKey(to.id());
        boolean more = see(to);
        String key = Opportunity.key(move);
        boolean scrolled = move.action().kind() == ActionKind.SCROLL && more;
        if (!scrolled) {
            tries.merge(from.id() + key, 1, Integer::sum);
        }
        Opportunity lead = leads.getOrDefault(from.id(), Map.of()).get(key);
        if (lead != null && tries(from.id(), lead) <= 1) {
            misses.compute(lead.family(), (family, count) -> fresh ? 0 : count == null ? 1 : count + 1);
            if (!to.overlay() && !to.id().equals(from.id()) && !lead.family().startsWith(from.id())) {
                destinations.put(lead.family(), to.id());
            }
        }
        Map<String, Way> exits = ways.computeIfAbsent(from.id(), id -> new LinkedHashMap<>());
        ControlRef control = move.control();
        if (control != null
                && !from.id().equals(to.id())
                && !Vocabulary.DESTRUCTIVE.begins(control.label())
                && !Vocabulary.UP.is(control.label())) {
            exits.put(key, new Way(move, to.id()));
        } else {
            exits.remove(key);
        }
        if (move.action().kind() == ActionKind.BACK && from.id().equals(to.id())) {
            misses.merge(from.id() + key, 1, Integer::sum);
        }
    }

    /** Gives up a move that turned out not to be there. */
    void drop(View view, Move move) {
        tries.merge(view.id() + Opportunity.key(move), 1, Integer::sum);
        misses.merge(view.id() + Opportunity.key(move), 1, Integer::sum);
        ways.computeIfAbsent(view.id(), id -> new LinkedHashMap<>()).remove(Opportunity.key(move));
    }

    int tries(String screen, Opportunity lead) {
        return tries.getOrDefault(screen + lead.key(), 0);
    }

    /** Every lead that can be reached from the view, with its worth. Those here are aimed at where they are now. */
    List<Prospect> prospects(View view) {
        List<Prospect> prospects = new ArrayList<>();
        for (Opportunity lead : Opportunity.on(view, guard)) {
            prospects.add(new Prospect(lead, lead.move(), true, worth(view.id(), lead)));
        }
        for (Reach reach : reachable(view)) {
            Move first = reach.first();
            for (Opportunity lead : first == null
                    ? List.<Opportunity>of()
                    : leads.getOrDefault(reach.screen(), Map.of()).values()) {
                double worth = worth(reach.screen(), lead) * Math.pow(NEARNESS, reach.distance());
                prospects.add(new Prospect(lead, Objects.requireNonNull(first), false, worth));
            }
        }
        return prospects;
    }

    /** Forgets the leads of this screen that were out of sight again and again, so that they lure no more. */
    void doubtHidden(View view) {
        Set<String> shown =
                Opportunity.on(view, guard).stream().map(Opportunity::key).collect(Collectors.toSet());
        leads.getOrDefault(view.id(), new HashMap<>()).keySet().retainAll(shown);
    }

    private double worth(String screen, Opportunity lead) {
        boolean known = destinations.containsKey(lead.family());
        return lead.promise()
                * Math.pow(0.02, tries(screen, lead))
                * Math.pow(FATIGUE, Math.min(4, misses.getOrDefault(lead.family(), 0)))
                * (known ? 0.15 : 1)
                * (earlier.contains(screen + lead.key()) ? TRIED_IN_EARLIER_RUNS : 1);
    }

    private List<Reach> reachable(View view) {
        List<Reach> found = new ArrayList<>(List.of(new Reach(view.id(), null, 0)));
        Set<String> seen = new HashSet<>(Set.of(view.id()));
        for (int i = 0; i < found.size(); i++) {
            Reach here = found.get(i);
            for (Way way : exits(here.screen(), view)) {
                Optional<Move> first = here.first() == null ? Moves.again(way.move(), view) : Optional.of(here.first());
                if (first.isPresent() && seen.add(way.to())) {
                    found.add(new Reach(way.to(), first.get(), here.distance() + 1));
                }
            }
        }
        return found;
    }

    /** Back is known to lead down the trail, or from a dialog to the screen beneath it. */
    private List<Way> exits(String screen, View view) {
        List<Way> exits = new ArrayList<>();
        int beneath = screen.equals(view.id()) && view.overlay() ? trail.size() - 1 : trail.indexOf(screen) - 1;
        if (beneath >= 0 && !misses.containsKey(screen + Opportunity.key(BACK))) {
            exits.add(new Way(BACK, trail.get(beneath)));
        }
        exits.addAll(ways.getOrDefault(screen, Map.of()).values());
        return exits;
    }
}
