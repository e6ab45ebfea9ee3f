package showrunner.agents.orchestrator;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.trace.ActionContext;
import showrunner.trace.Transition;

/** The verified moves by which a scenario was once played, step by step. Preconditions come first, as steps of their own. */
public record RememberedPlay(List<Part> parts) {
    public static final RememberedPlay NONE = new RememberedPlay(List.of());

    /**
     * @param assumed true for a precondition that could not be brought about
     * @param plans those that the moves followed, for the report
     */
    public record Part(List<Remembered> moves, boolean assumed, List<Event.Planned> plans) {}

    /** A move, and the screens that it was made on and led to. */
    public record Remembered(
            String screenId,
            String intent,
            Move move,
            Set<ActionContext.Flag> flags,
            String nextScreenId,
            String nextScreenName) {
        static Remembered of(Transition transition) {
            return new Remembered(
                    transition.before().id(),
                    transition.context().intent(),
                    transition.move(),
                    transition.context().flags(),
                    transition.after().id(),
                    transition.after().name());
        }
    }

    Optional<Part> part(int index) {
        return index < parts.size() ? Optional.of(parts.get(index)) : Optional.empty();
    }
}
