package showrunner.benchmarks.graph;

import java.nio.file.Path;
import java.util.List;
import showrunner.graph.GraphSettings;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.Route;
import showrunner.language.MiniLmEmbedder;
import showrunner.reports.Workspace;

/** Prints the routes that a Planner would be given, for a reader to judge. */
public final class Routes {
    private Routes() {}

    /** Takes a workspace with a graph, then the goals. */
    public static void main(String[] arguments) {
        var settings =
                GraphSettings.embedded(Workspace.look(Path.of(arguments[0])).graph());
        try (var embedder = new MiniLmEmbedder();
                KnowledgeGraph graph = KnowledgeGraph.open(settings, embedder)) {
            for (String goal : List.of(arguments).subList(1, arguments.length)) {
                System.out.println(goal);
                for (Route route : graph.knowledge().routes(goal, 3)) {
                    System.out.println("  " + String.join(" > ", route.steps()) + " ("
                            + route.sources().size() + ")");
                }
            }
        }
    }
}
