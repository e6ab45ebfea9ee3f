package showrunner.agents.checks;

import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.View;
import showrunner.agents.words.Words;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;

/** The turns of phrase that the checks' reports share. */
final class Phrases {
    private Phrases() {}

    /** Such as: tapping "Save" in "New note". */
    static String doing(Beat beat) {
        Control touched = beat.touched();
        String what = touched == null ? "the screen" : Moves.name(touched, beat.before());
        String deed = switch (beat.kind()) {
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
        boolean placeless = beat.kind() == ActionKind.LAUNCH || beat.kind() == ActionKind.RESTART;
        boolean menu = beat.before().overlay() && beat.before().name().equals("Menu");
        return placeless ? deed : deed + " in " + (menu ? "the menu" : screen(beat.before()));
    }

    static String screen(View view) {
        return view.name().isBlank() ? "this screen" : Words.quote(view.name());
    }

    static String state(Control toggle) {
        return toggle.has(Node.Flag.CHECKED) ? "on" : "off";
    }
}
