package showrunner.controls.matching;

import java.util.List;
import java.util.Optional;
import showrunner.device.Control;
import showrunner.language.Vocabulary;
import showrunner.trace.View;

/** Finds the buttons with which a dialog is answered. */
public final class Dialogs {
    /** The id that Android gives a dialog's positive button. */
    private static final String POSITIVE = "button1";

    private Dialogs() {}

    /** The button that says yes to whatever is being asked. */
    public static Optional<Control> agreeing(View view) {
        List<Control> buttons = view.usable()
                .filter(control -> control.role() == Control.Role.BUTTON)
                .toList();
        return buttons.stream()
                .filter(button -> button.id().equals(POSITIVE))
                .findFirst()
                .or(() -> buttons.stream()
                        .filter(button -> !Vocabulary.DECLINE.is(button.label()))
                        .filter(button -> Vocabulary.AGREE.is(button.label())
                                || Vocabulary.COMMIT.is(button.label())
                                || (view.overlay() && buttons.size() <= 3 && Vocabulary.RISKY.begins(button.label())))
                        .reduce((first, second) -> second));
    }

    /** The button that gets a dialog out of the way while committing to the least. */
    public static Optional<Control> dismissing(View view) {
        List<Control> buttons = view.usable()
                .filter(control -> control.role() == Control.Role.BUTTON)
                .toList();
        return buttons.stream()
                .filter(button -> Vocabulary.DECLINE.is(button.label()))
                .findFirst()
                .or(() -> buttons.size() == 1
                                && Vocabulary.AGREE.begins(buttons.get(0).label())
                        ? Optional.of(buttons.get(0))
                        : Optional.empty());
    }
}
