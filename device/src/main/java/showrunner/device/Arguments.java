package showrunner.device;

import java.util.Locale;
import java.util.Objects;

/** Reads an action alike for every device, and refuses what makes no sense before anything is sent. */
public final class Arguments {
    private Arguments() {}

    /** The way that the finger moves in a scroll or a swipe. */
    public static Direction finger(Action action) {
        return action.kind() == ActionKind.SCROLL
                ? Objects.requireNonNullElse(action.direction(), Direction.DOWN).opposite()
                : Objects.requireNonNullElse(action.direction(), Direction.LEFT);
    }

    /** The part of the action's area that is on the display, or else the whole display. */
    public static Bounds area(Action action, Bounds display) {
        Bounds area = Objects.requireNonNullElse(action.area(), display).intersect(display);
        return area.area() == 0 ? display : area;
    }

    public static String onOrOff(Action action) {
        String value = Objects.requireNonNullElse(action.value(), "on").toLowerCase(Locale.ROOT);
        if (!value.equals("on") && !value.equals("off")) {
            throw refusal(action, "\"on\" or \"off\"");
        }
        return value;
    }

    public static long millis(Action action, long most) {
        return (long) number(action, "1000", 0, most);
    }

    public static String fontScale(Action action) {
        return Double.toString(number(action, "", 0.25, 5));
    }

    private static double number(Action action, String usual, double least, double most) {
        double number;
        try {
            number = Double.parseDouble(Objects.requireNonNullElse(action.value(), usual));
        } catch (NumberFormatException e) {
            number = Double.NaN;
        }
        if (!(number >= least && number <= most)) {
            throw refusal(action, String.format(Locale.ROOT, "a number from %s to %.0f", least, most));
        }
        return number;
    }

    private static UnsupportedActionException refusal(Action action, String wanted) {
        return new UnsupportedActionException(
                action.kind().word() + " takes " + wanted + ", not \"" + action.value() + "\".");
    }
}
