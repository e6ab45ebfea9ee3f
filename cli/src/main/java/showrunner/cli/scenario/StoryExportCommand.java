package showrunner.cli.scenario;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.cli.config.Setting;
import showrunner.reports.Workspace;
import showrunner.reports.export.Export;
import showrunner.reports.export.Exporter;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.text.Plain;

/** {@code scenario export}. */
@Command(name = "export", description = "Write a story that has passed as a Maestro flow or an Appium test.")
final class StoryExportCommand implements Runnable {
    @Parameters(paramLabel = "STORY", description = "A scenario's id, or its file as it was given to run.")
    private String story = "";

    @Option(names = "--format", paramLabel = "FORMAT", required = true, description = "maestro or appium.")
    private String format = "";

    @Option(names = "--run", paramLabel = "RUN", description = "Default: the latest run that played it.")
    private @Nullable String run;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "PATH",
            description = "A file, or a folder. Default: standard output; for several scenarios, the working folder.")
    private @Nullable Path out;

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        boolean maestro = format.equalsIgnoreCase("maestro");
        if (!maestro && !format.equalsIgnoreCase("appium")) {
            throw new UsageException("--format must be maestro or appium, not \"" + format + "\".");
        }
        Workspace workspace = common.workspace();
        List<Path> runs = new ArrayList<>(run == null ? workspace.runs() : List.of(workspace.run(run)));
        Collections.reverse(runs);
        Run played = runs.stream()
                .map(Run::read)
                .filter(each -> each.plays().stream().anyMatch(this::isAsked))
                .findFirst()
                .orElseThrow(() -> new UsageException((run == null ? "no run has" : "run " + run + " has not")
                        + " played \"" + story + "\". Play it first with `showrunner run`."));
        var exporter = new Exporter(Set.copyOf(common.configuration().list(Setting.SECRETS)));
        deliver(played.plays().stream()
                .filter(this::isAsked)
                .map(play -> maestro ? exporter.maestro(played, play) : exporter.appium(played, play))
                .toList());
    }

    private boolean isAsked(Play play) {
        String origin = play.scenario().origin().replaceFirst("(?<=\\.xlsx)\\[.*", "");
        return play.scenario().id().equals(story)
                || origin.replaceFirst("^\\./", "").equals(story.replaceFirst("^\\./", ""));
    }

    private void deliver(List<Export> exports) {
        exports.forEach(export -> export.notes().forEach(note -> common.note(Plain.printable(note))));
        if (out == null && exports.size() == 1 && !common.json()) {
            common.terminal().out().print(exports.get(0).text());
            return;
        }
        Path target = Objects.requireNonNullElse(out, Path.of("."));
        boolean file = !Files.isDirectory(target) && target.toString().matches("(?i).+\\.(?:ya?ml|java)");
        if (file && exports.size() > 1) {
            throw new UsageException(exports.size() + " scenarios make a file each, so --out must name a folder.");
        }
        List<String> files = new ArrayList<>();
        for (Export export : exports) {
            Path saved = file ? target : target.resolve(export.fileName());
            export.saveAs(saved);
            files.add(saved.toString());
            common.note("Wrote " + saved);
        }
        if (common.json()) {
            common.printJson(Map.of("files", files));
        }
    }
}
