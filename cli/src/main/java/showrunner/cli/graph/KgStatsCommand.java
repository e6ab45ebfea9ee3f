package showrunner.cli.graph;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import showrunner.cli.CommonOptions;
import showrunner.graph.GraphStats;
import showrunner.reports.text.Plain;

@Command(name = "stats", description = "Count what the graph holds.")
final class KgStatsCommand implements Runnable {
    @Mixin
    private final GraphOptions graphOptions = new GraphOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    record GraphCounts(@JsonUnwrapped GraphStats graph, int learntSteps) {}

    @Override
    public void run() {
        GraphCounts counts = graphOptions.read(
                common,
                graph ->
                        new GraphCounts(graph.stats(), graph.learntSteps().all().size()));
        GraphStats stats = counts.graph();
        if (common.json()) {
            common.printJson(counts);
            return;
        }
        PrintWriter out = common.terminal().out();
        out.println(BuildText.size(stats));
        out.println("The app map holds %s and %s."
                .formatted(Plain.count(stats.screens(), "screen"), Plain.count(stats.transitions(), "transition")));
        if (counts.learntSteps() > 0) {
            out.println("Plays have taught it " + Plain.count(counts.learntSteps(), "step") + ".");
        }
        if (stats.skipped() > 0) {
            out.println("The latest builds skipped " + Plain.count(stats.skipped(), "record") + ".");
        }
        if (!stats.embedder().isEmpty()) {
            out.println("Its vectors were made by " + Plain.line(stats.embedder()) + ".");
        }
    }
}
