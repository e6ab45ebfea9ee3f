package showrunner.cli.graph;

import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import showrunner.cli.CommonOptions;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.story.PropertyJson;
import showrunner.graph.story.Story;

@Command(name = "export", description = "Print the graph's scenarios as JSON Lines; with --json, as one document.")
final class KgExportCommand implements Runnable {
    @Mixin
    private final GraphOptions graphOptions = new GraphOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    record Line(
            int schemaVersion,
            String source,
            String summary,
            List<String> preconditions,
            List<LineStep> steps,
            List<String> expected,
            List<String> actual) {
        static Line of(Story story) {
            List<LineStep> steps = story.steps().stream()
                    .map(step -> new LineStep(step.id(), step.text(), step.oracles()))
                    .toList();
            return new Line(
                    1, story.source(), story.summary(), story.preconditions(), steps, story.expected(), story.actual());
        }
    }

    record LineStep(String id, String text, List<String> oracles) {}

    @Override
    public void run() {
        List<Line> lines = graphOptions.read(common, KnowledgeGraph::stories).stream()
                .map(Line::of)
                .toList();
        if (common.json()) {
            common.printJson(Map.of("scenarios", lines));
        } else {
            var json = new PropertyJson();
            lines.forEach(line -> common.terminal().out().println(json.write(line)));
        }
    }
}
