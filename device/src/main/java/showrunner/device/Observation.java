package showrunner.device;

import java.util.List;

/**
 * What followed an action.
 *
 * @param between the distinct screens that showed before the last one, such as a loading state or a snackbar
 * @param events all that happened since the observation before this one
 * @param stable false when the screen was still changing at the cap
 * @param code what ran of the app's code in that time; none if the device cannot tell
 */
public record Observation(
        Screen screen, List<Screen> between, List<DeviceEvent> events, boolean stable, List<MethodRun> code) {
    public Observation {
        between = List.copyOf(between);
        events = List.copyOf(events);
        code = List.copyOf(code);
    }

    /** From a device that does not record code. */
    public Observation(Screen screen, List<Screen> between, List<DeviceEvent> events, boolean stable) {
        this(screen, between, events, stable, List.of());
    }
}
