package showrunner.device.remote;

import java.util.Locale;
import java.util.Objects;
import showrunner.device.Action;
import showrunner.device.Point;
import showrunner.device.UnsupportedActionException;

/** Reads an action's point and value, and refuses those that make no sense before anything is sent. */
final class Arguments {
    private Arguments() {}

    static Point point(Action action) {
        Point at = action.at();
        if (at == null) {
            throw new UnsupportedActionException("A " + action.kind().word() + " needs a point to touch.");
        }
        return at;
    }

    static String onOrOff(Action action) {
        String value = Objects.requireNonNullElse(action.value(), "on").toLowerCase(Locale.ROOT);
        if (!value.equals("on") && !value.equals("off")) {
            throw refusal(action, "\"on\" or \"off\"");
        }
        return value;
    }

    static double number(Action action, String usual, double least, double most) {
        String value = Objects.requireNonNullElse(action.value(), usual).strip();
        double number = value.matches("\\d{1,12}(\\.\\d{1,20})?") ? Double.parseDouble(value) : -1;
        if (number < least || number > most) {
            throw refusal(action, String.format(Locale.ROOT, "a number from %s to %.0f", least, most));
        }
        return number;
    }

    private static UnsupportedActionException refusal(Action action, String wanted) {
        return new UnsupportedActionException(
                action.kind().word() + " takes " + wanted + ", not \"" + action.value() + "\".");
    }
}
