package showrunner.cli.review;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.cli.config.Setting;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.ScreenFolder;
import showrunner.reports.export.Export;
import showrunner.reports.export.Exporter;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Run;
import showrunner.reports.text.Plain;
import showrunner.review.ExportFormat;

@Command(name = "export", description = "Write findings, or a run, for another tool.")
final class ExportCommand implements Runnable {
    @Parameters(paramLabel = "ID", description = "Default: every finding that passes the filters.")
    private List<String> ids = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = {
                "json, csv: the findings in one file.",
                "gif, maestro, appium: a file for each finding.",
                "markdown: a bug report for each ID; with none, a run's summary.",
                "junit: a run as JUnit XML.",
                "Default: what the name after --out suggests, else json."
            })
    private @Nullable String format;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "PATH",
            description =
                    "A file, or a folder. Default: standard output; for a GIF or several files, the working folder.")
    private @Nullable Path out;

    @Option(names = "--run", paramLabel = "RUN", description = "Only this run. Default for junit and markdown: latest.")
    private @Nullable String run;

    @Mixin
    private final QueryOptions filters = new QueryOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        ExportFormat wanted = format != null
                ? ExportFormat.named(format)
                : Optional.ofNullable(out).flatMap(ExportFormat::of).orElse(ExportFormat.JSON);
        Workspace workspace = common.workspace();
        var exporter = new Exporter(Set.copyOf(common.configuration().list(Setting.SECRETS)));
        if (wanted.coversRun() && ids.isEmpty()) {
            Run played = Run.read(workspace.run(Objects.requireNonNullElse(run, "latest")));
            deliver(List.of(wanted.of(played, exporter)), wanted);
            return;
        }
        List<Dossier> chosen = chosen(workspace, wanted);
        if (wanted == ExportFormat.MARKDOWN && out != null) {
            // A saved report may be moved or sent, so its pictures go beside it.
            List<Path> files = deliver(
                    chosen.stream().map(one -> exporter.markdown(one, "")).toList(), wanted);
            var beside = new ScreenFolder(files.get(0).resolveSibling(""));
            chosen.forEach(
                    one -> one.finding().screenshots().forEach(screen -> beside.copyPicture(screen, one.screens())));
        } else {
            deliver(wanted.of(chosen, exporter, out != null), wanted);
        }
    }

    private List<Dossier> chosen(Workspace workspace, ExportFormat wanted) {
        if (!ids.isEmpty()) {
            return ids.stream().map(workspace.findings()::dossier).distinct().toList();
        }
        workspace.problems().forEach(common::note);
        List<Dossier> chosen =
                new ArrayList<>(filters.query().select(workspace.findings().all()));
        if (run != null) {
            Set<String> seen = Run.read(workspace.run(run)).findings().stream()
                    .map(Finding::id)
                    .collect(Collectors.toSet());
            chosen.removeIf(dossier -> !seen.contains(dossier.finding().id()));
        }
        if (chosen.isEmpty() && !wanted.isTable()) {
            throw new UsageException("there is no finding to export. See `showrunner findings list`.");
        }
        return chosen;
    }

    /** Gives the files that it wrote; none if it printed instead. */
    private List<Path> deliver(List<Export> exports, ExportFormat wanted) {
        exports.forEach(export -> export.notes().forEach(note -> common.note(Plain.printable(note))));
        boolean printable = common.json() ? wanted == ExportFormat.JSON : wanted != ExportFormat.GIF;
        if (out == null && exports.size() == 1 && printable) {
            common.terminal().out().print(exports.get(0).text());
            return List.of();
        }
        Path target =
                Objects.requireNonNullElse(out, Path.of(".")).toAbsolutePath().normalize();
        boolean file = Files.exists(target)
                ? !Files.isDirectory(target)
                : String.valueOf(target.getFileName()).matches(".+\\.\\p{Alpha}+");
        if (file && exports.size() > 1) {
            throw new UsageException(
                    exports.size() + " findings make a file each, so --out must name a folder, not " + out + ".");
        }
        List<Path> files = new ArrayList<>();
        for (Export export : exports) {
            Path saved = file ? target : target.resolve(export.fileName());
            export.saveAs(saved);
            files.add(saved);
        }
        if (common.json()) {
            common.printJson(Map.of("files", files.stream().map(Path::toString).toList()));
        } else {
            files.forEach(saved -> common.note("Wrote " + saved));
        }
        return files;
    }
}
