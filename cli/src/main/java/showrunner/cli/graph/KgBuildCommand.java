package showrunner.cli.graph;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.cli.play.ModelOptions;
import showrunner.cli.play.ReadingOptions;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.build.BuildSummary;
import showrunner.graph.build.ModelReader;
import showrunner.graph.build.Prefetched;
import showrunner.graph.build.ScenarioIssues;
import showrunner.language.MiniLmEmbedder;
import showrunner.prompts.Budget;
import showrunner.prompts.Model;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Models;
import showrunner.trackers.IssueSource;
import showrunner.trackers.IssueSources;
import showrunner.trackers.TrackerAccess;

@Command(name = "build", description = "Add trackers, manuals or test cases to the graph; again later, to update it.")
final class KgBuildCommand implements Runnable {
    @Parameters(
            arity = "1..*",
            paramLabel = "SOURCE",
            description = "An export (JSON, JSON Lines, CSV, TSV, XML), test cases, a manual or release"
                    + " notes (Markdown, text, HTML), a folder of these, or a tracker:"
                    + " github:OWNER/REPO, gitlab:..., bugzilla:..., jira:...")
    private List<String> sources = new ArrayList<>();

    @Option(names = "--estimate", description = "With --model: say what its reading would cost, and ask it nothing.")
    private boolean estimateOnly;

    @Mixin
    private final ReadingOptions reading = new ReadingOptions();

    @Mixin
    private final ModelOptions models = new ModelOptions();

    @Mixin
    private final FilterOptions filters = new FilterOptions();

    @Mixin
    private final GraphOptions graphOptions = new GraphOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        Budget budget = models.budget(common);
        if (estimateOnly && models.model(common).isEmpty()) {
            throw new UsageException("--estimate needs --model openai:NAME or anthropic:NAME.");
        }
        BuildSummary summary;
        try (var progress = new BuildProgress(common.terminal());
                var embedder = new MiniLmEmbedder()) {
            List<IssueSource> opened =
                    sources.stream().map(source -> open(source, progress)).toList();
            try (KnowledgeGraph graph = graphOptions.open(common, embedder)) {
                progress.progress("Opening the graph", 0);
                graph.start();
                // The model loads while the server starts.
                embedder.embed(List.of("Open the app"));
                summary = build(graph, opened, progress);
            }
        }
        BuildText.notes(summary).forEach(common::note);
        if (budget.spent().calls() > 0) {
            common.note("The model took " + Text.usage(budget.spent()) + ".");
        }
        common.print(BuildText.json(summary), BuildText.size(summary.graph()));
    }

    private BuildSummary build(KnowledgeGraph graph, List<IssueSource> opened, BuildProgress progress) {
        ModelSettings settings = models.model(common).orElse(null);
        if (settings == null) {
            return graph.build(opened, progress);
        }
        Path cache = common.workspace().cache().resolve("reports");
        var estimate = new CostEstimate(settings, common.terminal(), progress, estimateOnly);
        try (Model model = Models.open(settings, models.budget(common), progress::note)) {
            BuildSummary summary =
                    graph.build(opened, new ModelReader(model, settings.label(), cache, estimate), progress);
            estimate.finish();
            return summary;
        }
    }

    private IssueSource open(String name, BuildProgress progress) {
        IssueSource source = IssueSources.open(
                name,
                filters.filter(),
                TrackerAccess.of(common.terminal().environment()),
                new ScenarioIssues(reading.columns()));
        return new File(name).exists() ? new Prefetched(source, progress) : source;
    }
}
