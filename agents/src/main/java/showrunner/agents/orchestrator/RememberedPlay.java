package showrunner.agents.orchestrator;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.trace.ActionContext;
import showrunner.trace.Transition;

/** The moves by which a scenario was once completed, step by step. Preconditions come first, as steps of their own. */
public record RememberedPlay(List<Part> parts) {
    public static final RememberedPlay NONE = new RememberedPlay(List.of());

    /**
     * @param assumed true for a precondition that could not be brought about
     * @param plans those that the moves followed, for the report; null in what 0.1.0 remembered
     */
    public record Part(
            List<Remembered> moves,
            boolean assumed,
            @Nullable List<Event.Planned> plans) {}

    /** A move, and the screens that it was made on and led to. */
    public record Remembered(String screenId, String intent, Move move, boolean searching, String nextScreenId) {
        static Remembered of(Transition transition) {
            return new Remembered(
                    transition.before().id(),
                    transition.context().intent(),
                    transition.move(),
                    transition.context().allows(ActionContext.Leeway.SEARCHING),
                    transition.after().id());
        }
    }

    Optional<Part> part(int index) {
        return index < parts.size() ? Optional.of(parts.get(index)) : Optional.empty();
    }
}
