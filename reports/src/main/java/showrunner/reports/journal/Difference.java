package showrunner.reports.journal;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.Suspect;

/**
 * What one step did otherwise than on the baseline.
 *
 * @param step counts from 0; -1 for the first screen
 * @param before what only the baseline showed or did
 * @param after what only this build shows or does
 * @param reason the model's, for the intent; otherwise empty
 * @param suspects the likeliest first; none if the run had no source
 */
public record Difference(
        int step,
        String text,
        List<String> before,
        List<String> after,
        @Nullable ScreenRef screenBefore,
        @Nullable ScreenRef screenAfter,
        Intent intent,
        String reason,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Suspect> suspects) {
    /** Whether the change's description accounts for it. */
    public enum Intent {
        INTENDED,
        UNINTENDED,
        UNCLEAR,
        UNJUDGED
    }

    public Difference judged(Intent ruling, String why) {
        return new Difference(step, text, before, after, screenBefore, screenAfter, ruling, why, suspects);
    }

    public Difference withSuspects(List<Suspect> others) {
        return new Difference(step, text, before, after, screenBefore, screenAfter, intent, reason, others);
    }
}
