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
        Path file, List<FlaggedIssue> flagged, @Nullable Path annotated) {
    static Map<String, List<ImageJson>> document(List<Inspection> inspections) {
        return Map.of("images", inspections.stream().map(Inspection::json).toList());
    }

    /** Those that no model has dismissed. */
    List<DisplayIssue> issues() {
        return flagged.stream()
                .filter(each -> !each.dismissed())
                .map(FlaggedIssue::issue)
                .toList();
    }

    private ImageJson json() {
        return new ImageJson(file.toString(), json(false), json(true), annotated == null ? null : annotated.toString());
    }

    private List<IssueJson> json(boolean dismissed) {
        return flagged.stream()
                .filter(each -> each.dismissed() == dismissed)
                .map(each -> new IssueJson(
                        each.issue().kind().word(),
                        each.sides(),
                        Math.round(each.issue().confidence() * 1000) / 1000.0,
                        each.confirmed(),
                        each.reason()))
                .toList();
    }

    record ImageJson(
            String path,
            List<IssueJson> issues,
            List<IssueJson> dismissed,
            @Nullable String annotated) {}

    record IssueJson(
            String kind,
            List<Integer> box,
            double confidence,
            boolean confirmed,
            @Nullable String reason) {}
}
