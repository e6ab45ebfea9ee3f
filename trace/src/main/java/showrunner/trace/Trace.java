package showrunner.trace;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;

/**
 * Everything since the app was last started afresh. Playing its moves again from such a start shows the same things.
 * Only the latest transitions keep their pictures.
 */
public record Trace(List<Transition> transitions) {
    public static final Trace EMPTY = new Trace(List.of());

    private static final int WITH_PICTURES = 30;

    public Trace {
        transitions = List.copyOf(transitions);
    }

    public Trace plus(Transition transition) {
        List<Transition> longer = new ArrayList<>(transitions);
        longer.add(transition);
        int fading = longer.size() - 1 - WITH_PICTURES;
        if (fading >= 0) {
            longer.set(fading, longer.get(fading).faded());
        }
        return new Trace(longer);
    }

    public int size() {
        return transitions.size();
    }

    public Transition get(int index) {
        return transitions.get(index);
    }

    public Transition last() {
        return transitions.get(transitions.size() - 1);
    }

    /** The transitions from that index on. */
    public List<Transition> since(int index) {
        return transitions.subList(index, transitions.size());
    }

    /** The first transitions, as a trace of their own. */
    public Trace upTo(int size) {
        return new Trace(transitions.subList(0, size));
    }

    /** Whether it ends in a crash or a freeze. */
    public boolean died() {
        return size() > 0 && last().fatal();
    }

    /** Whether each move that a story asked for had its effect, at once or on a later try. */
    public boolean verified() {
        Set<String> failed = new HashSet<>();
        for (Transition transition : transitions) {
            ActionContext context = transition.context();
            String step = context.phase() + " " + context.step();
            if (transition.verified() && !context.has(ActionContext.Flag.ASIDE)) {
                failed.remove(step);
            } else if (context.phase() == Phase.STORY && !context.has(ActionContext.Flag.SEARCHING)) {
                failed.add(step);
            }
        }
        return failed.isEmpty();
    }

    public List<Move> moves() {
        return transitions.stream().map(Transition::move).toList();
    }

    /** The index of the latest transition before the given one that passes the test, or -1. */
    public int latest(int before, Predicate<Transition> test) {
        int index = before - 1;
        while (index >= 0 && !test.test(transitions.get(index))) {
            index--;
        }
        return index;
    }
}
