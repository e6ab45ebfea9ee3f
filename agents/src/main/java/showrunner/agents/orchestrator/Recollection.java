package showrunner.agents.orchestrator;

import java.util.List;
import java.util.Optional;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Cue;
import showrunner.reports.evidence.Move;

/** The moves by which a scenario was once completed, step by step. Preconditions come first, as steps of their own. */
public record Recollection(List<Part> parts) {
    public static final Recollection NONE = new Recollection(List.of());

    /** @param assumed true for a precondition that could not be brought about */
    public record Part(List<Remembered> moves, boolean assumed) {}

    /** A move, and the screens that it was made on and led to. */
    public record Remembered(String screenId, String intent, Move move, boolean searching, String nextScreenId) {
        static Remembered of(Beat beat) {
            return new Remembered(
                    beat.before().id(),
                    beat.cue().intent(),
                    beat.move(),
                    beat.cue().allows(Cue.Leeway.SEARCHING),
                    beat.after().id());
        }
    }

    Optional<Part> part(int index) {
        return index < parts.size() ? Optional.of(parts.get(index)) : Optional.empty();
    }
}
