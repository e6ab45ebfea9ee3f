package showrunner.benchmarks.demoapp;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Controls;
import showrunner.device.Point;
import showrunner.device.Screen;

/** Reads the steps of bugs.json, which quote each control's label exactly. */
final class ScriptedSteps {
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");
    private static final Map<String, Action> WITHOUT_CONTROL = Map.of(
            "Rotate to landscape", Action.of(ActionKind.LANDSCAPE),
            "Go back", Action.of(ActionKind.BACK),
            "Send the app to the background and return", Action.of(ActionKind.BACKGROUND),
            "Turn on airplane mode", Action.of(ActionKind.AIRPLANE_MODE, "on"),
            "Wait 15 seconds", Action.waitFor(Duration.ofSeconds(15)));

    private ScriptedSteps() {}

    static Action action(String step, Screen screen) {
        Action fixed = WITHOUT_CONTROL.get(step);
        if (fixed != null) {
            return fixed;
        }
        List<String> quoted = QUOTED.matcher(step)
                .results()
                .map((MatchResult match) -> match.group(1))
                .toList();
        if (step.startsWith("Type ")) {
            return Action.input(find(screen, quoted.get(1), List.of()), quoted.get(0));
        }
        ActionKind kind = step.startsWith("Double-tap ") ? ActionKind.DOUBLE_TAP : ActionKind.TAP;
        return Action.touch(kind, find(screen, quoted.get(0), quoted.subList(1, quoted.size())));
    }

    private static Point find(Screen screen, String label, List<String> row) {
        List<Control> controls = Controls.of(screen).stream()
                .filter(control -> control.role().touchable())
                .toList();
        return controls.stream()
                .filter(control ->
                        control.label().equals(label) && control.context().containsAll(row))
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException("No \"" + label + "\" " + row + " among "
                        + controls.stream().map(Control::label).toList()))
                .touch();
    }
}
