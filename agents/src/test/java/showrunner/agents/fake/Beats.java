package showrunner.agents.fake;

import java.util.List;
import java.util.stream.Stream;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Cue;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.device.Control;
import showrunner.device.DeviceEvent;
import showrunner.device.Observation;
import showrunner.reports.journal.Phase;

/** Beats made by hand, for judging with no device. */
public final class Beats {
    private Beats() {}

    /** A story's tap on the control of that label. */
    public static Beat tap(Sketch before, String label, Sketch after, String... toasts) {
        View view = View.of(before.screen());
        Control control = view.usable()
                .filter(each -> each.label().equals(label))
                .findFirst()
                .orElseThrow();
        List<DeviceEvent> events = Stream.of(toasts)
                .map(toast -> new DeviceEvent(DeviceEvent.Kind.TOAST, toast))
                .toList();
        return Beat.of(
                Cue.of(Phase.STORY, 0, "Tap " + label),
                Moves.tap(control, view),
                view,
                new Observation(after.screen(), List.of(), events, true));
    }

    /** A tap after which the screen is as it was. */
    public static Beat tap(Sketch screen, String label, String... toasts) {
        return tap(screen, label, screen, toasts);
    }

    public static Take take(Beat... beats) {
        return new Take(List.of(beats));
    }
}
