package showrunner.controls.guard;

import java.util.Optional;
import showrunner.device.Action;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.device.SystemPrompts;
import showrunner.language.English;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.View;

/** Whether a move may buy, send, post, call, delete or log out, as far as the screen's words tell. */
enum Risk {
    NONE,
    HARMFUL,
    /** Another language, an unlabelled icon, a gesture whose meaning is the app's own, or no hierarchy. */
    UNKNOWN;

    static Risk of(Action action, View view) {
        return switch (action.kind()) {
            case TAP, DOUBLE_TAP, LONG_TAP -> ofTouch(action, view);
            case SWIPE -> UNKNOWN;
            case ENTER ->
                view.withRole(Control.Role.FIELD)
                                .filter(field -> field.has(Node.Flag.FOCUSED))
                                .anyMatch(field -> Vocabulary.SEARCHING.occursIn(words(field)))
                        ? NONE
                        : UNKNOWN;
            case INPUT,
                    SCROLL,
                    HOME,
                    BACK,
                    LANDSCAPE,
                    PORTRAIT,
                    WAIT,
                    LAUNCH,
                    AIRPLANE_MODE,
                    DARK_MODE,
                    FONT_SCALE,
                    BACKGROUND,
                    RESTART -> NONE;
        };
    }

    static Risk ofWords(String words) {
        if (Vocabulary.COSTLY.occursIn(words) || Vocabulary.DESTRUCTIVE.occursIn(words)) {
            return HARMFUL;
        }
        return English.reads(words) ? NONE : UNKNOWN;
    }

    private static Risk ofTouch(Action action, View view) {
        Optional<Control> touched = Optional.ofNullable(action.at()).flatMap(view::at);
        if (touched.isEmpty()) {
            return UNKNOWN;
        }
        Control control = touched.get();
        if (control.role() == Control.Role.FIELD || touched.equals(SystemPrompts.answer(view.screen()))) {
            return NONE;
        }
        if (ofWords(words(control)) == HARMFUL) {
            return HARMFUL;
        }
        String screen = String.join(" ", view.texts());
        // "OK" does whatever its dialog asks about, and "Confirm" whatever its page is for.
        boolean agrees = !Vocabulary.DECLINE.is(control.label())
                && (Vocabulary.AGREE.begins(control.label())
                        || (view.overlay() && control.role() == Control.Role.BUTTON));
        if (agrees && ofWords(screen) == HARMFUL) {
            return HARMFUL;
        }
        boolean worded =
                control.label().codePoints().filter(Character::isLetter).count() > 1;
        // A row of the user's own data may hold any words, so it is the screen's language that counts.
        boolean row = control.role() == Control.Role.ITEM && !view.overlay();
        boolean understood = worded
                && (row
                        ? English.reads(screen)
                        : English.reads(control.label()) && (!view.overlay() || English.reads(screen)));
        return understood ? NONE : UNKNOWN;
    }

    private static String words(Control control) {
        return control.label() + " " + Words.ofId(control.id());
    }
}
