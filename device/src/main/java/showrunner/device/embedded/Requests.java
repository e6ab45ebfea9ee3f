package showrunner.device.embedded;

import java.util.Objects;
import showrunner.device.Action;
import showrunner.device.Arguments;
import showrunner.device.Bounds;
import showrunner.device.Direction;
import showrunner.device.Point;
import showrunner.embedded.protocol.Request;
import showrunner.embedded.protocol.Request.Verb;

/** Turns an action into what the Android process is asked. */
final class Requests {
    /** How much of its area a finger crosses, so that rows on either side of a scroll overlap. */
    private static final double SCROLL_SHARE = 0.6;

    private static final double SWIPE_SHARE = 0.8;
    private static final long LONGEST_WAIT_MILLIS = 86_400_000;

    private Requests() {}

    static Request of(Action action, Bounds display) {
        return switch (action.kind()) {
            case TAP -> touch(Verb.TAP, action);
            case LONG_TAP -> touch(Verb.LONG_TAP, action);
            case DOUBLE_TAP -> touch(Verb.DOUBLE_TAP, action);
            case INPUT -> type(action);
            case SCROLL -> stroke(Verb.DRAG, Arguments.finger(action), Arguments.area(action, display));
            case SWIPE -> stroke(Verb.FLING, Arguments.finger(action), Arguments.area(action, display));
            case HOME -> Request.of(Verb.HOME);
            case ENTER -> Request.of(Verb.ENTER);
            case LANDSCAPE -> Request.of(Verb.LANDSCAPE);
            case PORTRAIT -> Request.of(Verb.PORTRAIT);
            case BACK -> Request.of(Verb.BACK);
            case WAIT -> Request.of(Verb.WAIT, Long.toString(Arguments.millis(action, LONGEST_WAIT_MILLIS)));
            case LAUNCH -> Request.of(Verb.LAUNCH);
            case AIRPLANE_MODE -> Request.of(Verb.AIRPLANE_MODE, switchedOn(action));
            case DARK_MODE -> Request.of(Verb.DARK_MODE, switchedOn(action));
            case FONT_SCALE -> Request.of(Verb.FONT_SCALE, Arguments.fontScale(action));
            case BACKGROUND -> Request.of(Verb.BACKGROUND);
            case RESTART -> Request.of(Verb.RESTART);
        };
    }

    private static Request touch(Verb verb, Action action) {
        Point at = Objects.requireNonNull(action.at());
        return Request.at(verb, at.x(), at.y(), "");
    }

    private static Request type(Action action) {
        String text = Objects.requireNonNullElse(action.value(), "");
        Point at = action.at();
        return at == null ? Request.of(Verb.TYPE, text) : Request.at(Verb.TYPE, at.x(), at.y(), text);
    }

    private static Request stroke(Verb verb, Direction finger, Bounds area) {
        double share = verb == Verb.DRAG ? SCROLL_SHARE : SWIPE_SHARE;
        Point from = area.towards(finger.opposite(), share);
        Point to = area.towards(finger, share);
        return new Request(verb, from.x(), from.y(), to.x(), to.y(), "");
    }

    private static String switchedOn(Action action) {
        return Boolean.toString(Arguments.onOrOff(action).equals("on"));
    }
}
