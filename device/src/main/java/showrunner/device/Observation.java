package showrunner.device;

import java.util.List;

/**
 * What followed an action.
 *
 * @param between the distinct screens that showed before the last one, such as a loading state or a snackbar
 * @param events all that happened since the observation before this one
 * @param stable false when the screen was still changing at the cap
 */
public record Observation(Screen screen, List<Screen> between, List<DeviceEvent> events, boolean stable) {
    public Observation {
        between = List.copyOf(between);
        events = List.copyOf(events);
    }
}
