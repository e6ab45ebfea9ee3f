package showrunner.benchmarks.realapps;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.device.DeviceEvent;
import showrunner.device.Node;
import showrunner.device.Observation;
import showrunner.device.Screen;

/** What a user can read after a move, without the times of day, which differ from play to play. */
record Sight(List<String> texts) {
    private static final Pattern TIME = Pattern.compile("\\d{1,2}:\\d\\d(:\\d\\d)?(\\h?[AP]M)?");
    private static final int MOST_QUOTED = 3;
    private static final int LONGEST_QUOTE = 50;

    static Sight of(Observation seen) {
        Stream<String> toasts = seen.events().stream()
                .filter(event -> event.kind() == DeviceEvent.Kind.TOAST)
                .map(DeviceEvent::text);
        return new Sight(Stream.concat(texts(seen.screen()).stream(), toasts)
                .map(text -> TIME.matcher(text).replaceAll("TIME"))
                .toList());
    }

    /** In order; a ticked box adds "[x]" to its text. Descriptions are left out, since nobody sees them. */
    static List<String> texts(Screen screen) {
        return screen.nodes()
                .map(node -> (node.text() + (node.has(Node.Flag.CHECKED) ? " [x]" : ""))
                        .replaceAll("[\\s\\h]+", " ")
                        .strip())
                .filter(text -> !text.isEmpty())
                .toList();
    }

    /** How this differs from what should be seen, for people. */
    String against(Sight right) {
        String extra = quote(without(texts, right.texts));
        String missing = quote(without(right.texts, texts));
        if (extra.isEmpty()) {
            return missing.isEmpty() ? "the order differs" : "lacks " + missing;
        }
        return "shows " + extra + (missing.isEmpty() ? "" : " for " + missing);
    }

    private static List<String> without(List<String> texts, List<String> others) {
        var left = new ArrayList<>(texts);
        others.forEach(left::remove);
        return left;
    }

    private static String quote(List<String> texts) {
        return texts.stream()
                .limit(MOST_QUOTED)
                .map(text -> "\"" + text.substring(0, Math.min(text.length(), LONGEST_QUOTE)) + "\"")
                .collect(Collectors.joining(", "));
    }
}
