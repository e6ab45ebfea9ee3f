package showrunner.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Labels;
import showrunner.trackers.IssueDraft;

/** A finding as an issue for any tracker. */
final class FindingDraft {
    private FindingDraft() {}

    static IssueDraft of(Dossier dossier, List<String> labels) {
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
        Stream<String> suspects =
                finding.suspects().stream().map(suspect -> "Suspect: " + suspect.place() + " - " + suspect.why());
        List<IssueDraft.Section> sections = List.of(
                new IssueDraft.Bullets("Preconditions", finding.preconditions()),
                new IssueDraft.Steps("Steps to reproduce", finding.steps()),
                new IssueDraft.Text("Expected", finding.expected()),
                new IssueDraft.Text("Actual", finding.actual()),
                new IssueDraft.Bullets("Environment", environment),
                new IssueDraft.Bullets(
                        "Additional context",
                        Stream.concat(suspects, related.stream()).toList()),
                new IssueDraft.Code("Stack trace", Objects.requireNonNullElse(finding.crash(), "")),
                new IssueDraft.Code("Log", String.join("\n", finding.log())));
        return new IssueDraft(finding.id(), finding.summary(), sections, labels, screenshots(dossier));
    }

    private static List<IssueDraft.Attachment> screenshots(Dossier dossier) {
        List<ScreenRef> screens = dossier.finding().screenshots();
        List<IssueDraft.Attachment> attachments = new ArrayList<>();
        for (int i = 0; i < screens.size(); i++) {
            String name = i == screens.size() - 1 ? "after.png" : "before.png";
            dossier.screens()
                    .picture(screens.get(i))
                    .ifPresent(file -> attachments.add(new IssueDraft.Attachment(name, "image/png", Disk.read(file))));
        }
        return attachments;
    }
}
