package showrunner.trace;

import java.util.List;
import java.util.stream.Stream;
import showrunner.device.Action;
import showrunner.device.DeviceEvent;

/**
 * What two plays of one build have in common, whatever the clock and chance did: the actions, and the words that each
 * brought to the screen, with no numbers and in no order.
 */
public final class PlayOutline {
    private PlayOutline() {}

    /** Empty if a screen has no hierarchy, since nothing but its picture tells it from another. */
    public static List<String> of(Trace trace) {
        return trace.transitions().stream().allMatch(made -> made.after().readable())
                ? trace.transitions().stream().map(PlayOutline::line).toList()
                : List.of();
    }

    private static String line(Transition made) {
        Action action = made.move().action();
        Stream<String> said = made.events().stream()
                .filter(event -> event.kind() != DeviceEvent.Kind.LOG)
                .map(DeviceEvent::text);
        List<String> words = Stream.concat(made.after().texts().stream(), said)
                .map(text -> text.replaceAll("\\d+", "0"))
                .sorted()
                .toList();
        return List.of(
                        action.kind(),
                        made.label(),
                        String.valueOf(action.value()),
                        made.after().id(),
                        words)
                .toString();
    }
}
