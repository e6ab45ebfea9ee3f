package showrunner.cli.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.reports.Importer;
import showrunner.reports.text.Plain;

@Command(name = "import", description = "Bring in the runs, findings and verdicts of other workspaces.")
final class ImportCommand implements Runnable {
    @Parameters(arity = "1..*", paramLabel = "DIR", description = "A workspace, or a folder that holds some.")
    private List<Path> folders = new ArrayList<>();

    @Option(names = "--shards", description = "Their latest runs are parts of one suite: make them one run.")
    private boolean shards;

    @Mixin
    private final CommonOptions common = new CommonOptions();

    record Imported(int workspaces, List<String> runs, int findings, int verdicts) {}

    @Override
    public void run() {
        Importer.Result result = Importer.bring(folders, common.workspaceFolder(), shards);
        result.problems().forEach(common::note);
        List<String> runs = result.runs().stream()
                .map(run -> run.toAbsolutePath().toString())
                .toList();
        String added = "Added %s, %s and %s from %s."
                .formatted(
                        Plain.count(runs.size(), "run"),
                        Plain.count(result.findings(), "finding"),
                        Plain.count(result.verdicts(), "verdict"),
                        Plain.count(result.workspaces(), "workspace"));
        common.print(new Imported(result.workspaces(), runs, result.findings(), result.verdicts()), added);
    }
}
