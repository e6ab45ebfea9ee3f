package showrunner.controls.steps;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.device.Control;
import showrunner.trace.View;

/** A card is a control with others in it. Many lists are made of cards, and do not report them as rows. */
final class Cards {
    private Cards() {}

    /** The smallest that holds the control. A page that takes touches is none. */
    static Optional<Control> around(Control control, View view) {
        return ScreenLayout.operable(view)
                .filter(other -> holds(other, control, view))
                .min(Comparator.comparing(other -> other.bounds().area()));
    }

    /** The one that the control lies in, or is. */
    static Optional<Control> own(Control control, View view) {
        return view.overlay()
                ? Optional.empty()
                : around(control, view)
                        .or(() -> Optional.of(control)
                                .filter(card -> ScreenLayout.operable(view).anyMatch(part -> holds(card, part, view))));
    }

    /** Its words, with those of the controls in it. */
    static Stream<String> words(Control card, View view) {
        return view.controls().stream()
                .filter(inside -> card.bounds().contains(inside.bounds()))
                .flatMap(inside -> Stream.concat(Stream.of(inside.label()), inside.texts().stream()));
    }

    private static boolean holds(Control card, Control part, View view) {
        return card.index() < part.index()
                && card.bounds().contains(part.bounds())
                && card.bounds().height() < view.screen().bounds().height() * 3 / 4;
    }
}
