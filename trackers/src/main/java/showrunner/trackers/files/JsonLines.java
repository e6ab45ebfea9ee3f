package showrunner.trackers.files;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import showrunner.trackers.Skipped;
import showrunner.trackers.records.FieldNames;
import showrunner.trackers.records.Records;

/** One JSON value a line, so that a broken or overlong line costs only itself. */
final class JsonLines {
    private final Records records;
    private final JsonExport json;
    private final StringBuilder text = new StringBuilder();
    private long line = 1;

    JsonLines(FieldNames words, Records records) {
        this.records = records;
        this.json = new JsonExport(words, (record, lineWithin) -> records.accept(record, line));
    }

    /** Whether the text has a value a line. A name can mislead: {@code jq} spreads values over many lines. */
    static boolean matches(String head, boolean namedSo) {
        List<String> lines =
                head.lines().filter(text -> !text.isBlank()).limit(3).toList();
        if (lines.get(0).strip().equals("{") || lines.get(0).strip().startsWith("[")) {
            return false;
        }
        boolean firstOpensList = lines.get(0).stripTrailing().matches("(?s).*[\\[,]");
        return namedSo
                || (lines.size() > 1 && !firstOpensList && lines.stream().allMatch(text -> text.startsWith("{")));
    }

    void read(ExportText file, Runnable progress) throws IOException {
        char[] buffer = new char[8192];
        char last = 0;
        for (int read = file.read(buffer); read >= 0; read = file.read(buffer)) {
            for (int i = 0; i < read; last = buffer[i++]) {
                if (buffer[i] == '\r' || (buffer[i] == '\n' && last != '\r')) {
                    endLine();
                } else if (buffer[i] != '\n' && text.length() <= ExportText.MAX_RECORD) {
                    text.append(buffer[i]);
                }
            }
            file.recordEnded();
            progress.run();
        }
        endLine();
    }

    private void endLine() throws IOException {
        if (text.length() > ExportText.MAX_RECORD) {
            records.skip(
                    line, Skipped.Reason.TOO_LARGE, "the line is longer than " + ExportText.MAX_RECORD + " characters");
        } else {
            try {
                // Files that were joined keep their byte order marks, and an editor of old leaves an end-of-file mark.
                json.read(new StringReader(text.toString().replaceFirst("^[\ufeff\u001a]", "")));
            } catch (JsonProcessingException e) {
                records.skip(line, Skipped.Reason.MALFORMED, JsonExport.fault(e));
            }
        }
        text.setLength(0);
        line++;
    }
}
