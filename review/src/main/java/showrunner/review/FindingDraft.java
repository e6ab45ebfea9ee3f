package showrunner.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Labels;
import showrunner.trackers.Draft;

/** A finding as an issue for any tracker. */
final class FindingDraft {
    private FindingDraft() {}

    static Draft of(Dossier dossier, List<String> labels) {
        Finding finding = dossier.finding();
        List<String> environment = List.of(
                "App: " + finding.app() + " " + finding.appVersion(),
                "Device: " + finding.device(),
                "Scenario: " + finding.scenario(),
                "Kind: " + Labels.kind(finding.kind()) + (finding.regression() ? ", back after a fix" : "")
                        + "; severity " + Json.word(finding.severity()),
                "Confidence: " + Labels.confidence(finding));
        List<String> related = finding.similar().stream()
                .map(issue -> Labels.relation(issue) + " " + issue.source() + ": " + issue.title())
                .toList();
        List<Draft.Section> sections = List.of(
                new Draft.Bullets("Preconditions", finding.preconditions()),
                new Draft.Steps("Steps to reproduce", finding.steps()),
                new Draft.Text("Expected", finding.expected()),
                new Draft.Text("Actual", finding.actual()),
                new Draft.Bullets("Environment", environment),
                new Draft.Bullets("Additional context", related),
                new Draft.Code("Stack trace", Objects.requireNonNullElse(finding.crash(), "")),
                new Draft.Code("Log", String.join("\n", finding.log())));
        return new Draft(finding.id(), finding.summary(), sections, labels, screenshots(dossier));
    }

    private static List<Draft.Attachment> screenshots(Dossier dossier) {
        List<ScreenRef> screens = dossier.finding().screenshots();
        List<Draft.Attachment> attachments = new ArrayList<>();
        for (int i = 0; i < screens.size(); i++) {
            String name = i == screens.size() - 1 ? "after.png" : "before.png";
            dossier.screens()
                    .picture(screens.get(i))
                    .ifPresent(file -> attachments.add(new Draft.Attachment(name, "image/png", Disk.read(file))));
        }
        return attachments;
    }
}
