package showrunner.review;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.reports.export.Export;
import showrunner.reports.export.Exporter;
import showrunner.reports.finding.Dossier;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.Json;

/** What findings can be exported as. */
public enum ExportFormat {
    JSON("json"),
    CSV("csv"),
    JUNIT("xml"),
    /** A bug report for a finding, and a summary for a run. */
    MARKDOWN("md"),
    GIF("gif"),
    MAESTRO("yaml|yml"),
    APPIUM("java");

    private final String extensions;

    ExportFormat(String extensions) {
        this.extensions = extensions;
    }

    public static ExportFormat named(String word) {
        return Arrays.stream(values())
                .filter(format -> format.name().equalsIgnoreCase(word) || word.matches(format.extensions))
                .findFirst()
                .orElseThrow(() -> new BadRequestException("there is no format \"" + word + "\". The formats are "
                        + Arrays.stream(values()).map(Json::word).collect(Collectors.joining(", ")) + "."));
    }

    /** The format that a file's name suggests. */
    public static Optional<ExportFormat> of(Path file) {
        return Arrays.stream(values())
                .filter(format -> file.toString().matches("(?is).*\\.(" + format.extensions + ")"))
                .findFirst();
    }

    /** Whether one file holds many findings. */
    public boolean isTable() {
        return this == JSON || this == CSV;
    }

    /** Whether it can tell of a whole run. */
    public boolean coversRun() {
        return this == JUNIT || this == MARKDOWN;
    }

    /** For a format that {@link #coversRun}. */
    public Export of(Run run, Exporter exporter) {
        return this == JUNIT ? exporter.junit(run) : exporter.summary(run);
    }

    /** One file for a table, else one for each finding. */
    public List<Export> of(List<Dossier> dossiers, Exporter exporter, boolean saved) {
        return switch (this) {
            case JSON -> List.of(exporter.json(dossiers));
            case CSV -> List.of(exporter.csv(dossiers, saved));
            case MARKDOWN -> dossiers.stream().map(exporter::markdown).toList();
            case GIF ->
                dossiers.stream()
                        .map(one -> recorded(one, exporter.gif(one), ""))
                        .toList();
            case MAESTRO ->
                dossiers.stream()
                        .map(one -> recorded(one, exporter.maestro(one), "# "))
                        .toList();
            case APPIUM ->
                dossiers.stream()
                        .map(one -> recorded(one, exporter.appium(one), "// "))
                        .toList();
            case JUNIT ->
                throw new BadRequestException("JUnit XML tells of a whole run. Name no finding; --run picks the run.");
        };
    }

    /**
     * An export of the actions that were played cannot follow steps that a reviewer has reworded, and says so.
     *
     * @param comment what begins a comment in the file; empty if it can hold none
     */
    private static Export recorded(Dossier dossier, Export export, String comment) {
        if (dossier.standing().edits().stream().allMatch(edit -> edit.steps() == null)) {
            return export;
        }
        String note = "The steps of " + dossier.finding().id() + " were edited. " + export.fileName()
                + " has the actions as they were played, not the edited steps.";
        byte[] bytes = comment.isEmpty()
                ? export.bytes()
                : (comment + note + "\n" + export.text()).getBytes(StandardCharsets.UTF_8);
        List<String> notes =
                Stream.concat(Stream.of(note), export.notes().stream()).toList();
        return new Export(export.fileName(), export.mimeType(), bytes, notes);
    }
}
