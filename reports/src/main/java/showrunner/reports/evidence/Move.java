package showrunner.reports.evidence;

import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.Bounds;
import showrunner.device.ControlRef;

/**
 * An action with what it meant, so that it can be told to a person and played again on a screen that has changed.
 *
 * @param control what was really touched, if the screen had a hierarchy
 * @param bounds where that control was
 * @param sentence such as {@code Tap "Save"}
 */
public record Move(
        Action action,
        @Nullable ControlRef control,
        @Nullable Bounds bounds,
        String sentence) {}
