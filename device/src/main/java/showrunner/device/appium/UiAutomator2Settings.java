package showrunner.device.appium;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import showrunner.device.UnsupportedActionException;
import showrunner.device.android.AirplaneMode;
import showrunner.device.remote.Settings;

/** Device conditions through the UiAutomator2 driver. */
record UiAutomator2Settings(Session session, Consumer<String> notes) implements Settings {
    private static final int ANDROID_14 = 34;
    private static final String STYLUS = "stylus_handwriting_enabled";

    @Override
    public String read(Condition condition) {
        try {
            return switch (condition) {
                case ROTATION ->
                    session.ask(
                                    "read the orientation",
                                    driver -> driver.execute("getScreenOrientation")
                                                    .getValue() + "")
                            .toLowerCase(Locale.ROOT);
                case AIRPLANE_MODE -> airplaneMode();
                case DARK_MODE ->
                    mobile().ask(MobileCommand.GET_UI_MODE, "night").toString();
                case FONT_SCALE -> settings("get", "system", "font_scale");
                case STYLUS_HANDWRITING -> {
                    if (api() < ANDROID_14) {
                        throw new UnsupportedActionException("There is no handwriting before Android 14.");
                    }
                    yield settings("get", "secure", STYLUS);
                }
                case STAY_AWAKE -> throw new UnsupportedActionException("The driver keeps the screen on by itself.");
            };
        } catch (RefusedException e) {
            throw unsupported(condition, e);
        }
    }

    @Override
    public void write(Condition condition, String value) {
        try {
            switch (condition) {
                case ROTATION -> rotate(value);
                case AIRPLANE_MODE -> mobile().ask(MobileCommand.SET_CONNECTIVITY, value.equals("on"));
                case DARK_MODE -> {
                    String mode = value.equals("on") ? "yes" : value.equals("off") ? "no" : value;
                    mobile().ask(MobileCommand.SET_UI_MODE, "night", mode);
                }
                case STAY_AWAKE -> read(condition);
                case STYLUS_HANDWRITING -> {
                    if (value.equals("null")) {
                        settings("delete", "secure", STYLUS);
                    } else {
                        settings("put", "secure", STYLUS, value.equals("off") ? "0" : value);
                    }
                }
                case FONT_SCALE -> {
                    // Android keeps the scale in force when its setting goes, so the default is put first.
                    settings("put", "system", "font_scale", value.equals("null") ? "1.0" : value);
                    if (value.equals("null")) {
                        settings("delete", "system", "font_scale");
                    }
                }
            }
        } catch (RefusedException e) {
            throw unsupported(condition, e);
        }
    }

    private int api() {
        String level = session.capability("deviceApiLevel");
        return level.matches("\\d{1,4}") ? Integer.parseInt(level) : Integer.MAX_VALUE;
    }

    private String airplaneMode() {
        AirplaneMode.requireSafe(session.capability("deviceUDID"), api());
        Object answer = mobile().ask(MobileCommand.GET_CONNECTIVITY, List.of("airplaneMode"));
        return answer instanceof Map<?, ?> state && Boolean.TRUE.equals(state.get("airplaneMode")) ? "on" : "off";
    }

    private void rotate(String orientation) {
        Map<String, String> wanted = Map.of("orientation", orientation.toUpperCase(Locale.ROOT));
        try {
            session.ask("rotate", driver -> driver.execute("setScreenOrientation", wanted));
        } catch (RefusedException e) {
            if (!e.reason().contains("cannot be changed")) {
                throw e;
            }
            notes.accept("The screen did not turn to " + orientation + ": the app keeps its orientation.");
        }
    }

    private String settings(String... arguments) {
        return mobile().ask(MobileCommand.SHELL, "settings", List.of(arguments))
                .toString()
                .strip();
    }

    private Mobile mobile() {
        return new Mobile(session);
    }

    private static UnsupportedActionException unsupported(Condition condition, RefusedException refusal) {
        return new UnsupportedActionException(
                condition == Condition.FONT_SCALE && refusal.reason().contains("adb_shell")
                        ? "The font scale needs a server started with: appium --allow-insecure=uiautomator2:adb_shell"
                        : String.valueOf(refusal.getMessage()));
    }
}
