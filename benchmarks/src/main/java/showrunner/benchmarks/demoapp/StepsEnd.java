package showrunner.benchmarks.demoapp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import showrunner.device.DeviceEvent;
import showrunner.device.Node;
import showrunner.device.Screen;

/**
 * Where a bug's steps ended on one build: the last screen, and what the last step set off.
 *
 * @param obstacle what kept a step from being played
 */
record StepsEnd(Screen screen, List<DeviceEvent> events, Optional<String> obstacle) {
    /** Whether the screen or a toast has the words. " … " stands for any text, and a toggle reads "Label is on". */
    boolean says(String words) {
        String pattern = Arrays.stream(words.split(" … ")).map(Pattern::quote).collect(Collectors.joining(".*"));
        return Pattern.compile(pattern, Pattern.DOTALL).matcher(text()).find();
    }

    Optional<String> event(DeviceEvent.Kind kind) {
        return events.stream()
                .filter(event -> event.kind() == kind)
                .map(DeviceEvent::text)
                .findFirst();
    }

    /** Whether the app crashed with this exception, thrown or passed on first by this method of its own. */
    boolean crashedWith(String exception, String topFrame, String app) {
        String trace = event(DeviceEvent.Kind.CRASH).orElse("");
        int thrown = trace.lastIndexOf(exception);
        int frame = trace.indexOf("at " + app, thrown);
        return thrown >= 0 && trace.startsWith("at " + topFrame + "(", frame);
    }

    private String text() {
        List<String> lines = new ArrayList<>();
        screen.nodes().forEach(node -> {
            String state = node.has(Node.Flag.CHECKED) ? " is on" : " is off";
            lines.add(node.text() + (node.has(Node.Flag.CHECKABLE) ? state : ""));
            lines.add(node.description());
        });
        event(DeviceEvent.Kind.TOAST).ifPresent(lines::add);
        return String.join("\n", lines);
    }
}
