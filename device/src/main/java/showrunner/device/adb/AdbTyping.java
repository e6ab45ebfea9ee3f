package showrunner.device.adb;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.device.DeviceException;
import showrunner.device.Node;
import showrunner.device.Point;
import showrunner.device.Screen;
import showrunner.device.UnsupportedActionException;
import showrunner.device.adb.AdbRunner.Output;
import showrunner.device.remote.DeviceClock;

/** Types with {@code input text}, which knows printable ASCII and nothing else. */
record AdbTyping(Adb adb, int api, DeviceClock time) {
    /** Longer pieces can arrive out of order. */
    private static final int PIECE = 24;

    private static final int LONGEST_TEXT = 5_000;
    private static final int FIRST_API_WITH_SELECT_ALL = 33;
    private static final int UNKNOWN_LENGTH = 100;
    private static final Duration FOCUSING = Duration.ofMillis(300);
    private static final String USE_APPIUM = " Use --device appium:URL, which types any text.";

    /** @param seen the screen as it is now, if that is known */
    void replace(@Nullable Point at, String text, @Nullable Screen seen) {
        if (text.chars().anyMatch(c -> c != '\n' && (c < ' ' || c > '~'))) {
            throw new UnsupportedActionException(
                    "adb can type only printable ASCII and line breaks, and this text has more." + USE_APPIUM);
        }
        if (text.length() > LONGEST_TEXT) {
            throw new UnsupportedActionException("adb types at most " + LONGEST_TEXT + " characters." + USE_APPIUM);
        }
        if (at != null) {
            adb.require("tap", "input tap " + at.x() + " " + at.y());
            time.pause(FOCUSING);
        }
        if (text.contains("\n") && !new AdbKeyboard(adb).fieldTakesLineBreaks()) {
            throw new UnsupportedActionException(
                    "This field has one line, where a line break from adb would submit it." + USE_APPIUM);
        }
        var commands = new ArrayList<>(clear(lengthIn(seen, at)));
        commands.addAll(commands(text));
        if (!commands.isEmpty()) {
            Output output =
                    adb.act("type", String.join(" &&\n", commands), Adb.COMMAND.plusSeconds(commands.size() * 2L));
            if (output.exit() != 0) {
                // Not the device's own words, which may quote a piece of a secret.
                throw new DeviceException(adb.serial() + " failed while typing (exit code " + output.exit() + ").");
            }
        }
    }

    /** {@code input} turns "%s" into a space and has no escape for it, so a piece never holds the pair. */
    static List<String> commands(String text) {
        var commands = new ArrayList<String>();
        for (int start = 0, end; start < text.length(); start = end) {
            end = start + 1;
            if (text.charAt(start) == '\n') {
                commands.add("input keyevent 66");
                continue;
            }
            while (end < text.length()
                    && end - start < PIECE
                    && text.charAt(end) != '\n'
                    && !text.startsWith("%s", end - 1)) {
                end++;
            }
            commands.add("input text " + Adb.quote(text.substring(start, end)));
        }
        return commands;
    }

    /** Delete in an empty field can have a meaning of its own, such as removing the chip before it. */
    private List<String> clear(int length) {
        if (length == 0) {
            return List.of();
        }
        if (api >= FIRST_API_WITH_SELECT_ALL) {
            return List.of("input keycombination 113 29", "input keyevent 67");
        }
        // The caret is wherever the tap left it, so delete both ways.
        return List.of("input keyevent" + " 112".repeat(length), "input keyevent" + " 67".repeat(length));
    }

    private static int lengthIn(@Nullable Screen seen, @Nullable Point at) {
        if (seen == null) {
            return UNKNOWN_LENGTH;
        }
        return seen.nodes()
                .filter(node -> node.has(Node.Flag.EDITABLE))
                .filter(node ->
                        at == null ? node.has(Node.Flag.FOCUSED) : node.bounds().contains(at))
                .map(node -> node.has(Node.Flag.PASSWORD) && node.text().isEmpty()
                        ? UNKNOWN_LENGTH
                        : node.text().length())
                .max(Integer::compare)
                .map(length -> Math.min(length, LONGEST_TEXT))
                .orElse(UNKNOWN_LENGTH);
    }
}
