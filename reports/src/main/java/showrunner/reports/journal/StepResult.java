package showrunner.reports.journal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.reports.evidence.ScreenRef;

/**
 * What became of one step of a story.
 *
 * @param step counts from 0
 * @param reason why the story stopped here; otherwise empty
 * @param finding the id of the finding that blocked it; otherwise empty
 * @param screen where the story stopped, if it stopped here
 * @param expectations the step's own; for the last step also those of the whole story
 */
public record StepResult(
        int step,
        String text,
        Outcome outcome,
        String reason,
        String finding,
        @Nullable ScreenRef screen,
        List<Event.Checked> expectations) {

    /** How far the step got. */
    public enum Outcome {
        PLAYED("played"),
        UNPLAYABLE("could not be played"),
        BLOCKED("blocked by a finding"),
        /** It is being played, or something other than the step or the app ended the play. */
        UNFINISHED("not finished"),
        NOT_REACHED("not reached");

        private final String words;

        Outcome(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }
}
