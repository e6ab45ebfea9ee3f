package showrunner.checks;

import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** The turns of phrase that the checks' reports share. */
public final class Phrases {
    /** How the precondition of a finding that was made after a setup begins. */
    public static final String AFTER_SETUP = "After the setup ";

    private Phrases() {}

    /** Such as: tapping "Save" in "New note". */
    static String doing(Transition transition) {
        Control touched = transition.touched();
        String what = touched == null ? "the screen" : Moves.name(touched, transition.before());
        String deed = switch (transition.kind()) {
            case TAP -> "tapping " + what;
            case LONG_TAP -> "long-pressing " + what;
            case DOUBLE_TAP -> "double-tapping " + what;
            case INPUT -> "typing into " + what;
            case SCROLL -> "scrolling";
            case SWIPE -> "swiping";
            case HOME, BACKGROUND -> "going to the background";
            case ENTER -> "pressing Enter";
            case BACK -> "going back";
            case LANDSCAPE, PORTRAIT -> "rotating";
            case WAIT -> "waiting";
            case LAUNCH, RESTART -> "starting";
            case AIRPLANE_MODE -> "switching airplane mode";
            case DARK_MODE -> "switching dark mode";
            case FONT_SCALE -> "changing the font size";
        };
        boolean placeless = transition.kind() == ActionKind.LAUNCH || transition.kind() == ActionKind.RESTART;
        boolean menu =
                transition.before().overlay() && transition.before().name().equals("Menu");
        return placeless ? deed : deed + " in " + (menu ? "the menu" : screen(transition.before()));
    }

    public static String screen(View view) {
        return view.name().isBlank() ? "this screen" : Words.quote(view.name());
    }

    public static String state(Control toggle) {
        return toggle.has(Node.Flag.CHECKED) ? "on" : "off";
    }
}
