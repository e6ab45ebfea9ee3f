package showrunner.trace;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import showrunner.device.Action;
import showrunner.device.DeviceEvent;

/**
 * What two plays of one build have in common, whatever the clock and chance did: the actions, where each led, and the
 * texts that it was the first to show, with no numbers and in no order. How long a message stays is left out.
 */
public final class PlayOutline {
    private PlayOutline() {}

    /** Empty if a screen has no hierarchy, since nothing but its picture tells it from another. */
    public static List<String> of(Trace trace) {
        List<String> outline = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Transition made : trace.transitions()) {
            if (!made.after().readable()) {
                return List.of();
            }
            List<String> news =
                    texts(made).filter(text -> !seen.contains(text)).sorted().toList();
            seen.addAll(news);
            Action action = made.move().action();
            String activity = made.after().screen().activity();
            outline.add(
                    List.of(action.kind(), made.label(), String.valueOf(action.value()), activity, made.fatal(), news)
                            .toString());
        }
        return outline;
    }

    private static Stream<String> texts(Transition made) {
        List<String> said = made.events().stream()
                .filter(event -> event.kind() != DeviceEvent.Kind.LOG)
                .map(DeviceEvent::text)
                .toList();
        return Stream.of(made.before().texts(), made.after().texts(), said)
                .flatMap(List::stream)
                .map(text -> text.replaceAll("\\d+", "0"))
                .distinct();
    }
}
