package showrunner.reports.markdown;

import static showrunner.reports.markdown.Markdown.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Resemblance;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Labels;
import showrunner.reports.text.Links;

/** A finding as a developer would want it in the tracker. It is also a scenario that {@code run} can play. */
public final class BugReport {
    private final List<String> blocks = new ArrayList<>();

    private BugReport() {}

    /** @param screensAt the way from where this is saved to the folder that holds {@code screens/}, such as "../" */
    public static String of(Finding finding, String screensAt) {
        var report = new BugReport();
        report.blocks.add("# " + text(finding.summary()));
        report.section(
                "Preconditions",
                bullets(finding.preconditions().stream().map(Markdown::text).toList()));
        report.section("Steps to reproduce", StoryFile.numbered(finding.steps()));
        report.section("Expected", text(finding.expected()));
        report.section("Actual", text(finding.actual()));
        report.section("Screenshots", screenshots(finding.screenshots(), screensAt));
        report.code("Stack trace", Objects.requireNonNullElse(finding.crash(), ""));
        report.code("Log", String.join("\n", finding.log()));
        report.section("Environment", bullets(facts(finding)));
        List<String> related = new ArrayList<>();
        finding.suspects().forEach(suspect -> related.add("Suspect: " + text(suspect.sentence())));
        finding.similar().forEach(issue -> related.add(resemblance(issue)));
        finding.oracles().forEach(oracle -> related.add(oracle(oracle)));
        report.section("Additional context", bullets(related));
        return String.join("\n\n", report.blocks) + "\n";
    }

    private void section(String title, String body) {
        if (!body.isEmpty()) {
            blocks.add("## " + title);
            blocks.add(body);
        }
    }

    private void code(String title, String code) {
        section(title, code.isBlank() ? "" : Markdown.block(code));
    }

    private static List<String> facts(Finding finding) {
        return List.of(
                "App: " + text(finding.app() + " " + finding.appVersion()),
                "Device: " + text(finding.device()),
                "Scenario: " + text(finding.scenario()),
                "Finding: `" + finding.id() + "`, " + Labels.headline(finding) + ", severity "
                        + Json.word(finding.severity()),
                "Confidence: " + Labels.confidence(finding));
    }

    private static String screenshots(List<ScreenRef> screens, String screensAt) {
        List<String> labels = List.of("Before", "After").subList(2 - screens.size(), 2);
        return IntStream.range(0, screens.size())
                .mapToObj(i -> "<img alt=\"" + labels.get(i) + "\" width=\"280\" src=\"" + screensAt
                        + screens.get(i).picture() + "\">")
                .collect(Collectors.joining(" "));
    }

    private static String resemblance(Resemblance issue) {
        String name =
                Links.of(issue).map(url -> Markdown.link(issue.source(), url)).orElse(text(issue.source()));
        return Labels.relation(issue) + " " + name + ": " + text(issue.title());
    }

    private static String oracle(Citation oracle) {
        String sources = oracle.sources().isEmpty() ? "" : " (" + String.join(", ", oracle.sources()) + ")";
        return "Judged against: " + text(oracle.text() + sources);
    }

    private static String bullets(List<String> escaped) {
        return escaped.stream().map(item -> "- " + item.strip()).collect(Collectors.joining("\n"));
    }
}
