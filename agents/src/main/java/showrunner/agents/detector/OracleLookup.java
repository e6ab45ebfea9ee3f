package showrunner.agents.detector;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.graph.Hint;
import showrunner.graph.Knowledge;
import showrunner.graph.OracleQuery;
import showrunner.graph.Oracles;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/** Asks the graph what reporters expected after actions like those of a play. */
record OracleLookup(Scenario scenario, Knowledge knowledge) {
    private static final int ORACLES = 3;

    /** An answer for each of that many actions at the trace's end. */
    List<Oracles> forLatest(int actions, Trace trace) {
        return IntStream.rangeClosed(trace.size() - actions + 1, trace.size())
                .mapToObj(size -> oracles(trace.upTo(size)))
                .toList();
    }

    String stepOf(Transition transition) {
        int step = transition.context().step();
        boolean ofStory = transition.context().phase() == Phase.STORY && step >= 0;
        return ofStory && step < scenario.steps().size()
                ? scenario.steps().get(step).text()
                : "";
    }

    static Oracles best(List<Oracles> all) {
        return new Oracles(best(all, Oracles::expected), best(all, Oracles::symptoms), List.of());
    }

    private Oracles oracles(Trace trace) {
        Transition transition = trace.last();
        if (transition.fatal() || !transition.verified()) {
            return Oracles.NONE;
        }
        String step = stepOf(transition);
        // A step may skip what reporters spell out, so the moves that were made count too.
        List<String> history = Stream.of(
                        scenario.preconditions().stream(),
                        scenario.steps().stream()
                                .limit(step.isEmpty() ? 0 : transition.context().step())
                                .map(Step::text),
                        trace.upTo(trace.size() - 1).moves().stream().map(Move::sentence))
                .flatMap(lines -> lines)
                .toList();
        return knowledge.oracles(new OracleQuery(
                step, transition.move().sentence(), transition.after().texts(), history, ORACLES));
    }

    private static List<Hint> best(List<Oracles> all, Function<Oracles, List<Hint>> half) {
        Set<String> ids = new HashSet<>();
        return all.stream()
                .flatMap(oracles -> half.apply(oracles).stream())
                .sorted(Comparator.comparing(hint -> -hint.score()))
                .filter(hint -> ids.add(hint.id()))
                .limit(ORACLES + 1)
                .toList();
    }
}
