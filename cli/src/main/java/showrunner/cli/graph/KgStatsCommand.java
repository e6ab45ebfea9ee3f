package showrunner.cli.graph;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import showrunner.cli.CommonOptions;
import showrunner.cli.ExitCode;
import showrunner.graph.GraphStats;
import showrunner.graph.KnowledgeGraph;
import showrunner.reports.text.Plain;

@Command(name = "stats", description = "Count what the graph holds.")
final class KgStatsCommand implements Callable<Integer> {
    @Mixin
    private final GraphOptions graphOptions = new GraphOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public Integer call() {
        GraphStats stats = graphOptions.read(common, KnowledgeGraph::stats);
        if (common.json()) {
            common.printJson(stats);
            return ExitCode.DONE;
        }
        PrintWriter out = common.terminal().out();
        out.println(BuildText.size(stats));
        out.println("The app map holds %s and %s."
                .formatted(Plain.count(stats.screens(), "screen"), Plain.count(stats.transitions(), "transition")));
        if (stats.skipped() > 0) {
            out.println("The latest builds skipped " + Plain.count(stats.skipped(), "record") + ".");
        }
        if (!stats.embedder().isEmpty()) {
            out.println("Its vectors were made by " + Plain.line(stats.embedder()) + ".");
        }
        return ExitCode.DONE;
    }
}
