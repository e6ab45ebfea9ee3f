package showrunner.device.embedded;

import java.util.Locale;
import java.util.Objects;
import showrunner.device.Action;
import showrunner.device.Bounds;
import showrunner.device.Direction;
import showrunner.device.Point;
import showrunner.device.UnsupportedActionException;
import showrunner.embedded.protocol.Request;
import showrunner.embedded.protocol.Request.Verb;

/** Turns an action into what the Android process is asked. */
final class Requests {
    /** How much of its area a finger crosses, so that rows on either side of a scroll overlap. */
    private static final double SCROLL_SHARE = 0.6;

    private static final double SWIPE_SHARE = 0.8;
    private static final double LONGEST_WAIT_MILLIS = 86_400_000;

    private Requests() {}

    static Request of(Action action, Bounds display) {
        return switch (action.kind()) {
            case TAP -> touch(Verb.TAP, action);
            case LONG_TAP -> touch(Verb.LONG_TAP, action);
            case DOUBLE_TAP -> touch(Verb.DOUBLE_TAP, action);
            case INPUT -> type(action);
            case SCROLL -> stroke(Verb.DRAG, direction(action, Direction.DOWN).opposite(), area(action, display));
            case SWIPE -> stroke(Verb.FLING, direction(action, Direction.LEFT), area(action, display));
            case HOME -> Request.of(Verb.HOME);
            case ENTER -> Request.of(Verb.ENTER);
            case LANDSCAPE -> Request.of(Verb.LANDSCAPE);
            case PORTRAIT -> Request.of(Verb.PORTRAIT);
            case BACK -> Request.of(Verb.BACK);
            case WAIT -> Request.of(Verb.WAIT, Long.toString((long) number(action, "1000", 0, LONGEST_WAIT_MILLIS)));
            case LAUNCH -> Request.of(Verb.LAUNCH);
            case AIRPLANE_MODE -> Request.of(Verb.AIRPLANE_MODE, switchedOn(action));
            case DARK_MODE -> Request.of(Verb.DARK_MODE, switchedOn(action));
            case FONT_SCALE -> Request.of(Verb.FONT_SCALE, Double.toString(number(action, "", 0.25, 5)));
            case BACKGROUND -> Request.of(Verb.BACKGROUND);
            case RESTART -> Request.of(Verb.RESTART);
        };
    }

    private static Request touch(Verb verb, Action action) {
        Point at = action.at();
        if (at == null) {
            throw new UnsupportedActionException("A " + action.kind().word() + " needs a point to touch.");
        }
        return Request.at(verb, at.x(), at.y(), "");
    }

    private static Request type(Action action) {
        String text = Objects.requireNonNullElse(action.value(), "");
        Point at = action.at();
        return at == null ? Request.of(Verb.TYPE, text) : Request.at(Verb.TYPE, at.x(), at.y(), text);
    }

    private static Direction direction(Action action, Direction usual) {
        return Objects.requireNonNullElse(action.direction(), usual);
    }

    private static Bounds area(Action action, Bounds display) {
        Bounds area = Objects.requireNonNullElse(action.area(), display).intersect(display);
        return area.area() == 0 ? display : area;
    }

    private static Request stroke(Verb verb, Direction finger, Bounds area) {
        double half = (verb == Verb.DRAG ? SCROLL_SHARE : SWIPE_SHARE) / 2;
        int dx = (int) (area.width() * half) * sign(finger, Direction.LEFT);
        int dy = (int) (area.height() * half) * sign(finger, Direction.UP);
        Point centre = area.centre();
        return new Request(verb, centre.x() - dx, centre.y() - dy, centre.x() + dx, centre.y() + dy, "");
    }

    private static int sign(Direction finger, Direction negative) {
        return finger == negative ? -1 : finger == negative.opposite() ? 1 : 0;
    }

    private static String switchedOn(Action action) {
        return switch (Objects.requireNonNullElse(action.value(), "on").toLowerCase(Locale.ROOT)) {
            case "on" -> "true";
            case "off" -> "false";
            default -> throw badValue(action, "\"on\" or \"off\"");
        };
    }

    private static double number(Action action, String usual, double least, double most) {
        String wanted = String.format(Locale.ROOT, "a number from %s to %.0f", least, most);
        double number;
        try {
            number = Double.parseDouble(Objects.requireNonNullElse(action.value(), usual));
        } catch (NumberFormatException e) {
            throw badValue(action, wanted);
        }
        if (!(number >= least && number <= most)) {
            throw badValue(action, wanted);
        }
        return number;
    }

    private static UnsupportedActionException badValue(Action action, String wanted) {
        return new UnsupportedActionException(
                action.kind().word() + " takes " + wanted + ", not \"" + action.value() + "\".");
    }
}
