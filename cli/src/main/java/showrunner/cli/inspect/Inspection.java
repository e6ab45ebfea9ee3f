package showrunner.cli.inspect;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import showrunner.vision.display.DisplayIssue;

/**
 * What was found in one file.
 *
 * @param annotated null until it is written, and for a file with no issues
 */
record Inspection(
        Path file, List<DisplayIssue> issues, @Nullable Path annotated) {
    static Map<String, List<ImageJson>> document(List<Inspection> inspections) {
        return Map.of("images", inspections.stream().map(Inspection::json).toList());
    }

    static List<Integer> sides(DisplayIssue issue) {
        return List.of(
                issue.box().left(),
                issue.box().top(),
                issue.box().right(),
                issue.box().bottom());
    }

    private ImageJson json() {
        List<IssueJson> found = issues.stream()
                .map(issue -> new IssueJson(
                        issue.kind().word(), sides(issue), Math.round(issue.confidence() * 1000) / 1000.0))
                .toList();
        return new ImageJson(file.toString(), found, annotated == null ? null : annotated.toString());
    }

    record ImageJson(
            String path, List<IssueJson> issues, @Nullable String annotated) {}

    record IssueJson(String kind, List<Integer> box, double confidence) {}
}
