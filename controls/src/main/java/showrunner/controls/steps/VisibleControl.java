package showrunner.controls.steps;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.trace.View;

/**
 * A control as a step can name it.
 *
 * @param name empty for one that no step can name
 * @param place the row or section that tells it from its twins, or empty
 * @param state its value, whether it is on or selected, and whether it is disabled; or empty
 */
public record VisibleControl(String kind, String name, String place, String state) {
    /** Those that take a touch, in reading order. */
    public static List<VisibleControl> on(View view) {
        return ScreenLayout.operable(view).map(control -> of(control, view)).toList();
    }

    /** The name and the place, as a step writes them. */
    public String words() {
        return name.isBlank() ? "(no name)" : (Words.quote(name) + " " + place).strip();
    }

    private static VisibleControl of(Control control, View view) {
        boolean dropDown =
                control.role() == Control.Role.BUTTON && !control.value().isEmpty();
        String state = Stream.of(
                        control.value().isEmpty() || control.has(Node.Flag.PASSWORD)
                                ? ""
                                : Words.quote(control.value()),
                        control.has(Node.Flag.CHECKABLE) ? control.has(Node.Flag.CHECKED) ? "on" : "off" : "",
                        control.has(Node.Flag.SELECTED) ? "selected" : "",
                        control.has(Node.Flag.ENABLED) ? "" : "disabled")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return new VisibleControl(
                dropDown ? "drop-down" : control.role().name().toLowerCase(Locale.ROOT),
                ScreenLayout.name(control, view),
                ScreenLayout.place(control, view),
                state);
    }
}
