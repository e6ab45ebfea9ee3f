package showrunner.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.retrieval.StepView;
import showrunner.prompts.Quoted;
import showrunner.reports.text.Plain;

/** The tool that searches the knowledge graph. It starts no device. */
final class GraphTool {
    private static final int STEPS = 5;
    private static final int MOST_EACH = 4;

    private final KeptApp app;

    GraphTool(KeptApp app) {
        this.app = app;
    }

    ToolAnswer search(JsonNode arguments) {
        KnowledgeGraph graph = app.graph()
                .orElseThrow(() -> new BadCallException("There is no graph: the server was started with --no-graph."));
        String text = arguments.path("text").asText();
        List<String> lines = new ArrayList<>();
        for (StepView step : graph.search().steps(text, arguments.path("limit").asInt(STEPS))) {
            lines.add(step.text());
            addStatements("expected", step.oracles(), lines);
            addStatements("failed", step.failures(), lines);
            lines.add("  from: "
                    + String.join(", ", step.sources().stream().limit(MOST_EACH).toList()));
        }
        graph.knowledge()
                .routes(text, MOST_EACH)
                .forEach(route -> lines.add("A way there: " + String.join(" > ", route.steps())));
        return ToolAnswer.of(
                lines.isEmpty()
                        ? "No step of the graph is close to that. \"showrunner kg build\" adds a tracker's reports to it."
                        : Quoted.data("graph", Plain.printable(String.join("\n", lines))));
    }

    private static void addStatements(String label, List<StepView.Statement> statements, List<String> lines) {
        statements.stream()
                .filter(statement -> !statement.muted())
                .limit(MOST_EACH)
                .forEach(statement -> lines.add("  " + label + ": " + Plain.line(statement.text())));
    }
}
