package showrunner.trace;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import showrunner.device.Bounds;
import showrunner.device.Control;

/** Tells apart controls of one name that stand side by side, by the headings of their columns. */
public final class Columns {
    private Columns() {}

    /** The nearest words above the control that no twin on its line has above itself. */
    public static Optional<String> heading(Control control, View view) {
        List<Control> twins = twins(control, view).toList();
        if (twins.isEmpty()) {
            return Optional.empty();
        }
        List<String> aboveTwins =
                twins.stream().flatMap(twin -> above(twin, view)).toList();
        return above(control, view).filter(label -> !aboveTwins.contains(label)).findFirst();
    }

    /** The other controls on its line that have its role and label, or with no label its id. */
    public static Stream<Control> twins(Control control, View view) {
        int line = control.bounds().centre().y();
        return view.controls().stream()
                .filter(other -> other.index() != control.index()
                        && other.role() == control.role()
                        && other.label().equals(control.label())
                        && (!control.label().isBlank() || other.id().equals(control.id()))
                        && other.bounds().top() <= line
                        && other.bounds().bottom() > line);
    }

    /** Whether the control stands under one of several like headings on a line, and the named one is another. */
    public static boolean besideColumn(Control control, Predicate<String> named, View view) {
        Bounds box = control.bounds();
        List<Control> higher = view.controls().stream()
                .filter(other ->
                        other.bounds().bottom() <= box.top() && !other.label().isBlank())
                .toList();
        Predicate<Control> over =
                other -> other.bounds().left() < box.right() && other.bounds().right() > box.left();
        return higher.stream().filter(over).map(Control::label).noneMatch(named)
                && higher.stream()
                        .filter(heading -> named.test(heading.label()))
                        .anyMatch(heading -> higher.stream()
                                .filter(over)
                                .anyMatch(own -> own.role() == heading.role()
                                        && own.bounds().top()
                                                == heading.bounds().top()
                                        && own.bounds().height()
                                                == heading.bounds().height()));
    }

    /** The nearest come first. What has no letter is a value, not a heading, and the top bar heads no column. */
    private static Stream<String> above(Control control, View view) {
        Bounds box = control.bounds();
        int bar = view.screen().bounds().height() / 12;
        return view.controls().stream()
                .filter(other -> other.role() != Control.Role.LIST
                        && other.bounds().bottom() <= box.top()
                        && other.bounds().centre().y() > bar
                        && other.bounds().left() < box.right()
                        && other.bounds().right() > box.left())
                .sorted(Comparator.comparing(other -> -other.bounds().bottom()))
                .map(Control::label)
                .filter(label -> label.codePoints().anyMatch(Character::isLetter));
    }
}
