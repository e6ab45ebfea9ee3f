package showrunner.reproduction.report;

import java.nio.file.Path;
import showrunner.graph.KnownReport;
import showrunner.scenarios.TextFile;

/**
 * A report as its author wrote it. Its text is untrusted.
 *
 * @param id a short name for it, such as its file's
 * @param origin its file or its issue, for messages
 * @param title empty if the body begins with it
 */
public record WrittenReport(String id, String origin, String title, String body) {
    /** @throws BadScenarioException if the file is missing or is no text */
    public static WrittenReport read(Path file) {
        String name = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
        return new WrittenReport(name, file.toString(), "", TextFile.read(file));
    }

    public static WrittenReport of(KnownReport issue) {
        return new WrittenReport(issue.source(), issue.source(), issue.title(), issue.body());
    }

    public String text() {
        return title + "\n" + body;
    }
}
