package showrunner.benchmarks.realapps;

import java.time.Duration;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Controls;
import showrunner.device.Direction;
import showrunner.device.Point;
import showrunner.device.Screen;

/**
 * Reads a line of a script: "tap NAME", "long-tap NAME", "type NAME = TEXT", "scroll down", "swipe left", "wait 5", or
 * an action that needs no more, such as "back" or "landscape". A name is a control's exact label, text or id, or
 * "field"; "NAME #2" is the second of that name.
 */
final class ScriptMoves {
    private static final Pattern NAME = Pattern.compile("(.*?)(?: #(\\d))?");

    private ScriptMoves() {}

    /** Empty if the screen has no such control. */
    static Optional<Action> action(String line, Screen screen) {
        String[] words = (line + " ").split(" ", 2);
        String rest = words[1].strip();
        return switch (words[0]) {
            case "tap", "long-tap" -> place(rest, screen).map(at -> Action.touch(kind(words[0]), at));
            case "type" -> {
                String[] parts = rest.split(" = ?| =$", 2);
                yield place(parts[0], screen).map(at -> Action.input(at, parts[1]));
            }
            case "scroll" -> Optional.of(Action.scroll(Direction.valueOf(constant(rest)), null));
            case "swipe" -> Optional.of(Action.swipe(Direction.valueOf(constant(rest)), null));
            case "wait" -> Optional.of(Action.waitFor(Duration.ofSeconds(Long.parseLong(rest))));
            default -> Optional.of(Action.of(kind(words[0])));
        };
    }

    private static Optional<Point> place(String name, Screen screen) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            return Optional.empty();
        }
        return Controls.of(screen).stream()
                .filter(control -> names(control).anyMatch(parts.group(1)::equalsIgnoreCase))
                .sorted(Comparator.comparing(control -> !control.role().touchable()))
                .skip(parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2)) - 1)
                .findFirst()
                .map(Control::touch);
    }

    private static Stream<String> names(Control control) {
        return Stream.concat(
                        Stream.of(
                                control.label(),
                                control.id(),
                                control.role() == Control.Role.FIELD ? "field" : control.value()),
                        control.texts().stream())
                .map(String::strip);
    }

    private static ActionKind kind(String word) {
        return ActionKind.valueOf(constant(word));
    }

    private static String constant(String word) {
        return word.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
