package showrunner.controls.navigation;

import showrunner.device.Control;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.View;

/** Recognises the ways on through the pages that an app shows to a new user. */
public final class Introductions {
    private Introductions() {}

    /** Whether it is a button such as "Next" or "Skip", by its label or, for a bare arrow, by its id. */
    public static boolean leadsOn(Control control) {
        return control.role() != Control.Role.FIELD
                && control.role() != Control.Role.TOGGLE
                && (control.label().chars().anyMatch(Character::isLetter)
                        ? Vocabulary.ONWARD.is(control.label())
                        : Vocabulary.ONWARD.occursIn(Words.ofId(control.id())));
    }

    /** Whether a swipe to the left may turn the page. */
    public static boolean hasPages(View view) {
        return view.screen().nodes().anyMatch(node -> node.className().contains("Pager"))
                || (!view.overlay() && view.usable().findAny().isEmpty());
    }
}
