package showrunner.reports.export;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Node;
import showrunner.reports.evidence.Move;

/**
 * How a test runner finds the control of a move.
 *
 * @param value the text or description, or the id without its package
 * @param index which of the elements that match, from 0
 */
record Locator(By by, String value, int index) {
    enum By {
        TEXT,
        ID
    }

    /**
     * Empty when only the place of the touch is known.
     *
     * @param nodes of the screen that the move was made on, if they were kept. They tell a label that is the control's
     *     own from a caption beside it, and one "Play" from the next.
     */
    static Optional<Locator> of(Move move, List<Node> nodes) {
        ControlRef control = move.control();
        if (control == null) {
            return Optional.empty();
        }
        // A field's label is its hint, which goes away as soon as it is filled.
        // A permission prompt has other words in each language and release of Android.
        String text = control.role() == Control.Role.FIELD || isOfPermissionPrompt(control) ? "" : control.label();
        Bounds bounds = move.bounds();
        if (nodes.isEmpty() || bounds == null) {
            return Optional.of(new Locator(
                            text.isEmpty() ? By.ID : By.TEXT, text.isEmpty() ? control.id() : text, control.ordinal()))
                    .filter(locator -> !locator.value.isEmpty());
        }
        Predicate<Node> named =
                node -> node.text().equals(text) || node.description().equals(text);
        return among(nodes.stream().filter(named).toList(), bounds, By.TEXT, text)
                .or(() -> among(
                        nodes.stream()
                                .filter(node -> ("/" + node.id()).endsWith("/" + control.id()))
                                .toList(),
                        bounds,
                        By.ID,
                        control.id()));
    }

    static boolean isOfPermissionPrompt(ControlRef control) {
        return control.id().matches("permission_(allow|deny)\\w*button");
    }

    private static Optional<Locator> among(List<Node> matches, Bounds bounds, By by, String value) {
        for (int i = 0; i < matches.size() && !value.isEmpty(); i++) {
            if (bounds.contains(matches.get(i).bounds().centre())) {
                return Optional.of(new Locator(by, value, i));
            }
        }
        return Optional.empty();
    }
}
