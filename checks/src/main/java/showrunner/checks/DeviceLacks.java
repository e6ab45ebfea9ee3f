package showrunner.checks;

import java.util.Optional;
import showrunner.device.DeviceEvent;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Tells when the device, and not the app, may be why something looks wrong. */
public final class DeviceLacks {
    private DeviceLacks() {}

    /**
     * What the device lacked, if the app asked for it in the last move, or for the screen that shows or on which the app
     * died. A dialog counts as part of the screen under it. Data that the device dropped explains all that comes later, but for a
     * crash.
     */
    public static Optional<String> behind(Trace trace) {
        String asked = "";
        Optional<String> found = Optional.empty();
        int last = trace.size() - 1;
        for (int i = 0; i <= last; i++) {
            Transition transition = trace.get(i);
            asked = transition.texts(DeviceEvent.Kind.LACK).stream().findFirst().orElse(asked);
            View after = transition.after();
            // Until a whole screen shows, it is not known which one asked.
            if (!asked.isEmpty() && (i == last || !after.overlay())) {
                boolean here = i == last
                        || after.id().equals(screenAt(trace, last))
                        || (trace.last().fatal() && after.id().equals(screenAt(trace, last - 1)));
                found = here ? Optional.of(asked) : found;
                asked = "";
            }
        }
        return found.or(() -> trace.transitions().stream()
                .flatMap(transition -> transition.events().stream())
                .filter(event -> event.losesData() && !trace.died())
                .map(DeviceEvent::text)
                .findFirst());
    }

    private static String screenAt(Trace trace, int index) {
        int whole = trace.latest(index + 1, transition -> !transition.after().overlay());
        return whole < 0 ? "" : trace.get(whole).after().id();
    }
}
