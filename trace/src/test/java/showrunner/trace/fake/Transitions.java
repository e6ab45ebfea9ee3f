package showrunner.trace.fake;

import java.util.List;
import java.util.stream.Stream;
import showrunner.device.Control;
import showrunner.device.DeviceEvent;
import showrunner.device.Observation;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Beats made by hand, for judging with no device. */
public final class Transitions {
    private Transitions() {}

    /** A story's tap on the control of that label. */
    public static Transition tap(Sketch before, String label, Sketch after, String... toasts) {
        View view = View.of(before.screen());
        Control control = view.usable()
                .filter(each -> each.label().equals(label))
                .findFirst()
                .orElseThrow();
        List<DeviceEvent> events = Stream.of(toasts)
                .map(toast -> new DeviceEvent(DeviceEvent.Kind.TOAST, toast))
                .toList();
        return Transition.of(
                ActionContext.of(Phase.STORY, 0, "Tap " + label),
                Moves.tap(control, view),
                view,
                new Observation(after.screen(), List.of(), events, true));
    }

    /** A tap after which the screen is as it was. */
    public static Transition tap(Sketch screen, String label, String... toasts) {
        return tap(screen, label, screen, toasts);
    }

    public static Trace trace(Transition... transitions) {
        return new Trace(List.of(transitions));
    }
}
