package showrunner.device.embedded;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import showrunner.text.Excerpt;

/**
 * Drains a child's standard error, keeping only its end, so that a flood costs nothing. With the system property
 * {@code showrunner.embedded.trace} it is passed on as well.
 */
final class ErrorOutput {
    private static final int KEPT = 2000;
    private static final int QUOTED = 200;

    private volatile String end = "";

    private ErrorOutput() {}

    static ErrorOutput follow(InputStream stream) {
        var output = new ErrorOutput();
        var thread = new Thread(() -> output.drain(stream), "embedded-device-errors");
        thread.setDaemon(true);
        thread.start();
        return output;
    }

    /** The last line that is not part of a stack trace or of the log, in brackets after a space; or nothing. */
    String lastWords() {
        return end.lines()
                .filter(line -> !line.isBlank()
                        && !line.startsWith("\t")
                        && !line.contains("VM warning")
                        && !line.matches("[VDIWE]/.*"))
                .reduce((earlier, later) -> later)
                .map(line -> " (" + Excerpt.of(line, QUOTED).strip() + ")")
                .orElse("");
    }

    private void drain(InputStream stream) {
        boolean trace = Boolean.getBoolean("showrunner.embedded.trace");
        byte[] buffer = new byte[8192];
        try (stream) {
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                String text = end + new String(buffer, 0, count, StandardCharsets.UTF_8);
                end = text.substring(Math.max(0, text.length() - KEPT));
                if (trace) {
                    System.err.write(buffer, 0, count);
                }
            }
        } catch (IOException e) {
            end = "";
        }
    }
}
