package showrunner.graph.learnt;

import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.Bounds;
import showrunner.device.ControlRef;

/**
 * One move of a learnt step.
 *
 * @param intent the sub-step that it served
 * @param flags the names of the flags with which it was made
 * @param sentence such as {@code Tap "Save"}
 */
public record LearntMove(
        ScreenConditions conditions,
        String intent,
        List<String> flags,
        Action action,
        @Nullable ControlRef control,
        @Nullable Bounds bounds,
        String sentence) {

    public LearntMove {
        flags = List.copyOf(flags);
    }

    /**
     * What a screen must be like for the move to be right there.
     *
     * @param screen its id
     * @param shown which of the step's words it showed, and in which element
     * @param state a digest of all else that the choice of the move may have rested on
     */
    public record ScreenConditions(String screen, List<String> shown, String state) {
        public ScreenConditions {
            shown = List.copyOf(shown);
        }

        public boolean areMetBy(ScreenConditions now) {
            return screen.equals(now.screen) && state.equals(now.state) && now.shown.containsAll(shown);
        }
    }
}
