package showrunner.reports.export;

import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * A file for another tool.
 *
 * @param notes what the person should know before using it
 */
public record Export(String fileName, String mimeType, byte[] bytes, List<String> notes) {
    static Export text(String fileName, String mimeType, String text, List<String> notes) {
        return new Export(fileName, mimeType + "; charset=utf-8", text.getBytes(StandardCharsets.UTF_8), notes);
    }

    /** The content, unless this is a picture. */
    public String text() {
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
