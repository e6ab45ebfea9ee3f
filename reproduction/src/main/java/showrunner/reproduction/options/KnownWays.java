package showrunner.reproduction.options;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import showrunner.controls.matching.ControlMatcher;
import showrunner.controls.matching.Goal;
import showrunner.controls.navigation.Navigator;
import showrunner.device.ActionKind;
import showrunner.graph.Knowledge;
import showrunner.language.StepParser;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** What points from a screen towards a step that is not on it: other reporters' steps in the graph, and the app map. */
public final class KnownWays {
    private static final int ROUTES = 3;
    private static final double FOLLOW = 0.8;

    private final ControlMatcher matcher;
    private final StepParser parser;
    private final Knowledge knowledge;
    private final Navigator navigator;
    private final Map<Goal, List<Goal>> routes = new HashMap<>();
    private final Map<Goal, Map<String, Boolean>> fitting = new HashMap<>();

    public KnownWays(ControlMatcher matcher, StepParser parser, Knowledge knowledge, Navigator navigator) {
        this.matcher = matcher;
        this.parser = parser;
        this.knowledge = knowledge;
        this.navigator = navigator;
    }

    /** The free moves that are known to lead on to the goal. */
    List<Option> towards(Goal goal, View view, Trace trace) {
        List<Option> options = new ArrayList<>();
        for (Goal earlier : routes.computeIfAbsent(goal, this::stepsBefore)) {
            ActionKind kind = earlier.action().verb();
            matcher.best(earlier, view, trace, ControlMatcher.SURE)
                    .ifPresent(match ->
                            options.add(Option.of(Option.Kind.FREE, FOLLOW, Moves.touch(kind, match.control(), view))));
        }
        navigator.path(view, place -> holds(place, goal), way -> true).stream()
                .limit(1)
                .flatMap(way -> Moves.again(way.move(), view).stream())
                .forEach(move -> options.add(Option.of(Option.Kind.FREE, FOLLOW, move)));
        return options;
    }

    private boolean holds(Navigator.Place place, Goal goal) {
        Map<String, Boolean> known = fitting.computeIfAbsent(goal, key -> new HashMap<>());
        return place.controls().stream()
                .anyMatch(control -> known.computeIfAbsent(
                        control.label(), label -> matcher.score(goal, label) >= ControlMatcher.SURE));
    }

    private List<Goal> stepsBefore(Goal goal) {
        return knowledge.routes(goal.action().text(), ROUTES).stream()
                .flatMap(route -> route.steps().stream())
                .distinct()
                .flatMap(step -> parser.parse(step).stream())
                .filter(action -> action.verb() == ActionKind.TAP || action.verb() == ActionKind.LONG_TAP)
                .map(Goal::of)
                .toList();
    }
}
