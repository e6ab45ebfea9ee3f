package showrunner.device.adb;

import showrunner.device.UnsupportedActionException;
import showrunner.device.android.AirplaneMode;
import showrunner.device.remote.Settings;

/** Device conditions through {@code settings} and {@code cmd}. */
record AdbSettings(Adb adb, int api) implements Settings {
    private static final int ANDROID_10 = 29;
    private static final int ANDROID_13 = 33;
    private static final int ANDROID_14 = 34;
    private static final String STYLUS = "secure stylus_handwriting_enabled";

    /** Mains, USB and wireless charging. */
    private static final String ON_ANY_POWER = "7";

    @Override
    public String read(Condition condition) {
        return switch (condition) {
            case ROTATION -> system("accelerometer_rotation") + " " + system("user_rotation");
            case FONT_SCALE -> system("font_scale");
            case STAY_AWAKE -> word("settings get global stay_on_while_plugged_in");
            case STYLUS_HANDWRITING -> {
                if (api < ANDROID_14) {
                    throw new UnsupportedActionException("There is no handwriting before Android 14.");
                }
                yield word("settings get " + STYLUS);
            }
            case AIRPLANE_MODE -> {
                AirplaneMode.requireSafe(adb.serial(), api);
                yield word("settings get global airplane_mode_on").equals("1") ? "on" : "off";
            }
            case DARK_MODE -> {
                if (api < ANDROID_10) {
                    throw new UnsupportedActionException("Dark mode needs Android 10 or later.");
                }
                yield word("cmd uimode night");
            }
        };
    }

    @Override
    public void write(Condition condition, String value) {
        switch (condition) {
            case ROTATION -> rotate(value);
            case STAY_AWAKE ->
                ifAllowed("keep the screen on", "settings put global stay_on_while_plugged_in " + power(value));
            case STYLUS_HANDWRITING ->
                ifAllowed(
                        "switch handwriting",
                        value.equals("null")
                                ? "settings delete " + STYLUS
                                : "settings put " + STYLUS + " " + (value.equals("off") ? "0" : Adb.quote(value)));
            case FONT_SCALE -> adb.require("set the font scale", put("font_scale", value));
            case AIRPLANE_MODE ->
                adb.require(
                        "switch airplane mode",
                        "cmd connectivity airplane-mode " + (value.equals("on") ? "enable" : "disable"));
            case DARK_MODE -> adb.require("switch dark mode", "cmd uimode night " + nightMode(value));
        }
    }

    private String nightMode(String value) {
        return switch (value) {
            case "on" -> "yes";
            case "off" -> "no";
            // A record on disk may hold this word, which Android 13 dropped.
            case "custom" -> api < ANDROID_13 ? value : "custom_schedule";
            default -> Adb.quote(value);
        };
    }

    private static String power(String value) {
        return value.equals("on") ? ON_ANY_POWER : value.equals("null") ? "0" : Adb.quote(value);
    }

    /** Some makers keep these settings from adb, and a run can do without them. */
    private void ifAllowed(String what, String script) {
        AdbRunner.Output output = adb.act(what, script, Adb.COMMAND);
        if (output.exit() != 0) {
            throw new UnsupportedActionException(output.complaint());
        }
    }

    private void rotate(String value) {
        String[] saved = value.split(" ", 2);
        if (saved.length == 2) {
            adb.require(
                    "restore rotation",
                    put("user_rotation", saved[1]) + " && " + put("accelerometer_rotation", saved[0]));
            return;
        }
        // A tablet's natural orientation, which is rotation 0, is often landscape.
        DisplaySize size = DisplaySize.of(adb);
        boolean natural = value.equals("landscape") == size.width() > size.height();
        adb.require("rotate", put("accelerometer_rotation", "0") + " && " + put("user_rotation", natural ? "0" : "1"));
    }

    /** A setting that was never made reads as "null", and is restored by deleting it. */
    private static String put(String name, String value) {
        if (!value.equals("null")) {
            return "settings put system " + name + " " + Adb.quote(value);
        }
        // Android keeps the scale in force when its setting goes, so the default is put first.
        String reset = name.equals("font_scale") ? "settings put system font_scale 1.0 && " : "";
        return reset + "settings delete system " + name;
    }

    private String system(String name) {
        return word("settings get system " + name);
    }

    /** The last word of the answer, as in "Night mode: no". */
    private String word(String commandLine) {
        AdbRunner.Output output = adb.ask(commandLine);
        String answer = output.text().strip();
        String word = answer.substring(answer.lastIndexOf(' ') + 1);
        if (output.exit() != 0 || !word.matches("[\\w.]{1,19}")) {
            throw new UnsupportedActionException("This setting of " + adb.serial()
                    + " cannot be read, so it could not be put back: " + output.complaint());
        }
        return word;
    }
}
