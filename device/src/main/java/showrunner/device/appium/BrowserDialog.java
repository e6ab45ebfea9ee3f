package showrunner.device.appium;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import showrunner.device.Bounds;
import showrunner.device.Node;
import showrunner.device.Node.Flag;
import showrunner.device.Point;
import showrunner.device.Screen;
import showrunner.device.remote.OutlinePicture;

/**
 * An alert, a confirmation or the list of a drop-down. The browser draws these outside the page, where neither the
 * screenshot nor the DOM has them, so they are shown as a dialog with one row for each choice.
 *
 * @param choose is given the number of the choice, or -1 for none
 */
record BrowserDialog(String message, List<String> choices, Bounds display, IntConsumer choose) {
    private static final int TALLEST_ROW = 96;

    Screen screen(String app, String activity) {
        var rows = new ArrayList<Node>();
        rows.add(new Node(
                "android.widget.TextView", "message", message, "", "", app, row(-1), Set.of(Flag.ENABLED), List.of()));
        for (int i = 0; i < choices.size(); i++) {
            Set<Flag> flags = Set.of(Flag.ENABLED, Flag.CLICKABLE);
            rows.add(new Node("android.widget.Button", "", choices.get(i), "", "", app, row(i), flags, List.of()));
        }
        var dialog = new Node("android.app.Dialog", "", "", "", "", app, display, Set.of(Flag.ENABLED), rows);
        return OutlinePicture.of(
                new Screen(OutlinePicture.black(display.width(), display.height()), List.of(dialog), app, activity));
    }

    Optional<Integer> choiceAt(Point point) {
        return IntStream.range(0, choices.size())
                .filter(i -> row(i).contains(point))
                .boxed()
                .findFirst();
    }

    private Bounds row(int choice) {
        int height = Math.min(TALLEST_ROW, display.height() / (choices.size() + 1));
        int top = (display.height() - height * (choices.size() + 1)) / 2 + (choice + 1) * height;
        return new Bounds(display.width() / 8, top, display.width() * 7 / 8, top + height);
    }
}
