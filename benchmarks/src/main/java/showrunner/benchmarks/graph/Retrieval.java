package showrunner.benchmarks.graph;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import showrunner.graph.GraphSettings;
import showrunner.graph.Knowledge;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.OracleQuery;
import showrunner.graph.Oracles;
import showrunner.graph.story.Story;
import showrunner.graph.story.StoryStep;
import showrunner.language.MiniLmEmbedder;
import showrunner.reports.Workspace;

/** The time of the Planner's and the Detector's questions, each with the embedding of its text. */
public final class Retrieval {
    private static final int WARM_UP = 20;
    private static final int QUESTIONS = 300;

    private Retrieval() {}

    /** Takes a workspace with a graph. The questions are steps of its reports, each asked once. */
    public static void main(String[] arguments) {
        var settings =
                GraphSettings.embedded(Workspace.look(Path.of(arguments[0])).graph());
        try (var embedder = new MiniLmEmbedder();
                KnowledgeGraph graph = KnowledgeGraph.open(settings, embedder)) {
            graph.warmUp();
            Knowledge knowledge = graph.knowledge();
            List<OracleQuery> moments = moments(graph.stories());
            int half = moments.size() / 2;
            time(
                    "finer steps",
                    moments.subList(0, half),
                    moment -> !knowledge.routes(moment.step(), 3).isEmpty());
            time(
                    "oracles",
                    moments.subList(half, moments.size()),
                    moment -> !knowledge.oracles(moment).equals(Oracles.NONE));
        }
    }

    private static List<OracleQuery> moments(List<Story> stories) {
        List<OracleQuery> moments = new ArrayList<>();
        for (Story story : stories) {
            List<String> steps = story.steps().stream().map(StoryStep::text).toList();
            for (int i = 0; i < steps.size(); i++) {
                if (story.steps().get(i).role().isInApp()) {
                    moments.add(new OracleQuery(steps.get(i), "", steps, steps.subList(0, i), 5));
                }
            }
        }
        Collections.shuffle(moments, new Random(1));
        Set<String> asked = new HashSet<>();
        return moments.stream()
                .filter(moment -> asked.add(moment.step()))
                .limit(2 * (WARM_UP + QUESTIONS))
                .toList();
    }

    private static void time(String name, List<OracleQuery> moments, Predicate<OracleQuery> answered) {
        long warm = moments.subList(0, WARM_UP).stream().filter(answered).count();
        System.err.printf("%s: warmed up on %d questions, %d answered%n", name, WARM_UP, warm);
        double[] millis = new double[moments.size() - WARM_UP];
        int answers = 0;
        for (int i = 0; i < millis.length; i++) {
            long start = System.nanoTime();
            answers += answered.test(moments.get(WARM_UP + i)) ? 1 : 0;
            millis[i] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "%s: median %.0f ms, 95th percentile %.0f ms; %d of %d questions had an answer%n",
                name,
                millis[millis.length / 2],
                millis[millis.length * 95 / 100],
                answers,
                millis.length);
    }
}
