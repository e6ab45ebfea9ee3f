package showrunner.device.adb;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import showrunner.text.Excerpt;

/** Runs adb once. */
interface AdbRunner {
    /** @throws TimeoutException if it did not end in time; it has been killed */
    Output run(List<String> arguments, String input, Duration limit) throws TimeoutException;

    /** How a run ended. */
    record Output(int exit, byte[] bytes, String errors) {
        String text() {
            return new String(bytes, StandardCharsets.UTF_8);
        }

        /** Both streams: Android's commands are not agreed on where a complaint goes. */
        String all() {
            return (text() + "\n" + errors).strip();
        }

        /** The line most likely to say what went wrong. */
        String complaint() {
            String line = all().lines()
                    .filter(text -> text.matches("(?i).*(error|exception:|fail|denied|not found).*"))
                    .findFirst()
                    .or(() -> all().lines().findFirst())
                    .orElse("exit code " + exit)
                    .strip();
            return Excerpt.of(line, 300);
        }
    }
}
