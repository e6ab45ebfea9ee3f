package showrunner.device.adb;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.device.Bounds;
import showrunner.device.remote.Backend;

/** What Android tells of the on-screen keyboard, and of the field that it serves. */
record AdbKeyboard(Adb adb) {
    private static final int MULTI_LINE = 0x20000;
    private static final Pattern INPUT_TYPE = Pattern.compile("inputType=0x([0-9a-f]{1,7})\\b");
    private static final Pattern HINT = Pattern.compile("hintText=(.+) label=");
    private static final Pattern RECTANGLE = Pattern.compile("\\((-?\\d{1,5}),(-?\\d{1,5}),(\\d{1,5}),(\\d{1,5})\\)");

    /** As {@link Backend#keyboard}. */
    List<Bounds> areas() {
        String state = adb.ask("dumpsys input_method | grep -E 'mInputShown=|mIsInputViewShown='")
                .text();
        // The first is also true with a hardware keyboard, and the second stays true after the keyboard has gone.
        if (!state.contains("mInputShown=true") || state.contains("mIsInputViewShown=false")) {
            return List.of();
        }
        List<Bounds> areas = RECTANGLE
                .matcher(adb.ask("dumpsys window InputMethod | grep 'touchable region='")
                        .text())
                .results()
                .map(sides -> new Bounds(side(sides, 1), side(sides, 2), side(sides, 3), side(sides, 4)))
                .toList();
        return areas.isEmpty() ? List.of(Backend.ANYWHERE) : areas;
    }

    /** False too if the keyboard does not tell. */
    boolean fieldTakesLineBreaks() {
        Matcher type = INPUT_TYPE.matcher(field());
        return type.find() && (Integer.parseInt(type.group(1), 16) & MULTI_LINE) != 0;
    }

    Optional<String> fieldHint() {
        return HINT.matcher(field())
                .results()
                .findFirst()
                .map(hint -> hint.group(1))
                .filter(hint -> !hint.equals("null"));
    }

    private String field() {
        return adb.ask("dumpsys input_method | grep -A 6 'mInputEditorInfo:$'").text();
    }

    private static int side(MatchResult sides, int group) {
        return Integer.parseInt(sides.group(group));
    }
}
