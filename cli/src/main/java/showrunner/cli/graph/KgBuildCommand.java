package showrunner.cli.graph;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.cli.ExitCode;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.build.BuildSummary;
import showrunner.graph.build.Prefetched;
import showrunner.scenarios.MiniLmEmbedder;
import showrunner.trackers.IssueSource;
import showrunner.trackers.IssueSources;
import showrunner.trackers.TrackerAccess;

@Command(name = "build", description = "Add trackers or exports to the graph; again later, to update it.")
final class KgBuildCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "SOURCE",
            description = "An export (JSON, JSON Lines, CSV, TSV, XML), a folder of Markdown, or a tracker:"
                    + " github:OWNER/REPO, gitlab:..., bugzilla:..., jira:...")
    private List<String> sources = new ArrayList<>();

    @Mixin
    private final FilterOptions filters = new FilterOptions();

    @Mixin
    private final GraphOptions graphOptions = new GraphOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public Integer call() {
        BuildSummary summary;
        try (var progress = new BuildProgress(common.terminal());
                var embedder = new MiniLmEmbedder()) {
            List<IssueSource> opened =
                    sources.stream().map(source -> open(source, progress)).toList();
            try (KnowledgeGraph graph = graphOptions.open(common, embedder)) {
                progress.progress("Opening the graph", 0);
                summary = graph.build(opened, progress);
            }
        }
        BuildText.notes(summary).forEach(common::note);
        if (common.json()) {
            common.printJson(BuildText.json(summary));
        } else {
            common.terminal().out().println(BuildText.size(summary.graph()));
        }
        return ExitCode.DONE;
    }

    private IssueSource open(String name, BuildProgress progress) {
        IssueSource source = IssueSources.open(
                name, filters.filter(), TrackerAccess.of(common.terminal().environment()));
        return new File(name).exists() ? new Prefetched(source, progress) : source;
    }
}
