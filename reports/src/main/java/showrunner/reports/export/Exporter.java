package showrunner.reports.export;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import showrunner.reports.Gate;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.FindingJson;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.markdown.BugReport;
import showrunner.reports.markdown.CiSummary;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.Json;

/**
 * Makes every export.
 *
 * @param secrets the names that a generated test may type from its environment
 */
public record Exporter(Set<String> secrets) {
    public Export json(List<Dossier> dossiers) {
        return Export.text(
                "findings.json", "application/json", document(dossiers).toPrettyString() + "\n", List.of());
    }

    /** The document of {@code findings list --json}. */
    public static ObjectNode document(List<Dossier> dossiers) {
        ObjectNode document = Json.document();
        ArrayNode findings = document.putArray("findings");
        dossiers.forEach(dossier -> findings.add(FindingJson.of(dossier)));
        return document;
    }

    /** @param marked whether to begin with the byte order mark without which Excel misreads a saved file */
    public Export csv(List<Dossier> dossiers, boolean marked) {
        return Export.text("findings.csv", "text/csv", (marked ? "\uFEFF" : "") + FindingsCsv.of(dossiers), List.of());
    }

    public Export junit(Run run) {
        return Export.text("junit.xml", "application/xml", JunitXml.of(run, Gate.failuresOf(run)), List.of());
    }

    public Export summary(Run run) {
        return Export.text("summary.md", "text/markdown", CiSummary.of(run), List.of());
    }

    /** A bug report whose pictures are those in the workspace. */
    public Export markdown(Dossier dossier) {
        return markdown(
                dossier, dossier.folder().toAbsolutePath().normalize().toUri().toASCIIString());
    }

    /** @param screensAt as {@link BugReport#of} takes it */
    public Export markdown(Dossier dossier, String screensAt) {
        Finding finding = dossier.finding();
        return Export.text(finding.id() + ".md", "text/markdown", BugReport.of(finding, screensAt), List.of());
    }

    public Export gif(Dossier dossier) {
        return new Export(dossier.finding().id() + ".gif", "image/gif", FindingGif.of(dossier), List.of());
    }

    public Export maestro(Dossier dossier) {
        return maestro(ExportedTest.of(dossier), notes(dossier.finding()));
    }

    /** @throws BadRequestException if the story did not pass in that play */
    public Export maestro(Run run, Play play) {
        ExportedTest test = new PassedStory(run, play).test();
        return maestro(test, notes(test));
    }

    private Export maestro(ExportedTest test, List<String> notes) {
        var flow = new MaestroFlow(new TypedParts(secrets));
        List<String> all =
                Stream.concat(notes.stream(), flow.notes(test).stream()).toList();
        return Export.text(test.safeId() + ".yaml", "application/yaml", flow.of(test), all);
    }

    public Export appium(Dossier dossier) {
        return appium(ExportedTest.of(dossier), notes(dossier.finding()));
    }

    /** @throws BadRequestException if the story did not pass in that play */
    public Export appium(Run run, Play play) {
        ExportedTest test = new PassedStory(run, play).test();
        return appium(test, notes(test));
    }

    private Export appium(ExportedTest test, List<String> notes) {
        String source = new AppiumClass(new TypedParts(secrets)).of(test);
        return Export.text(AppiumClass.name(test) + ".java", "text/x-java", source, notes);
    }

    private static List<String> notes(ExportedTest story) {
        return story.checkpoints().stream()
                .filter(point -> point.assertions().isEmpty())
                .map(point -> "The test of " + story.id()
                        + " does not assert this, since no text on the screen tells it: " + point.expected())
                .toList();
    }

    private static List<String> notes(Finding finding) {
        return Assertions.of(finding).missing()
                ? List.of("No text on the screen tells " + finding.id() + " from its fix, so its test fails until you "
                        + "replace its last line with an assertion.")
                : List.of();
    }
}
