package showrunner.cli.graph;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.cli.play.ModelOptions;
import showrunner.graph.Route;
import showrunner.graph.learnt.LearntStep;
import showrunner.graph.retrieval.StepView;
import showrunner.reports.text.Plain;

@Command(name = "search", description = "Show the steps that fit a text, with their oracles and the ways to them.")
final class KgSearchCommand implements Runnable {
    private static final int MOST_ORACLES = 8;
    private static final int SHOWN = 3;

    @Parameters(arity = "1..*", paramLabel = "TEXT", description = "A step, such as \"open a conversation\".")
    private List<String> words = new ArrayList<>();

    @Option(names = "--limit", paramLabel = "N", description = "The most steps to show. Default: 5")
    private int limit = 5;

    @SuppressWarnings("UnusedVariable") // The graph's flags find the embedding model's address here.
    @Mixin
    private final ModelOptions models = new ModelOptions();

    @Mixin
    private final GraphOptions graphOptions = new GraphOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    record Found(
            String id,
            String text,
            double score,
            List<String> wordings,
            List<String> oracles,
            List<String> failures,
            List<String> sources) {
        static Found of(StepView step) {
            return new Found(
                    step.id(),
                    step.text(),
                    Math.round(step.score() * 1000) / 1000.0,
                    step.wordings(),
                    texts(step.oracles()),
                    texts(step.failures()),
                    step.sources());
        }

        private static List<String> texts(List<StepView.Statement> statements) {
            return statements.stream()
                    .filter(statement -> !statement.muted())
                    .limit(MOST_ORACLES)
                    .map(StepView.Statement::text)
                    .toList();
        }
    }

    record Played(String text, String from, List<String> moves, String to, String source) {
        static Played of(LearntStep step) {
            return new Played(
                    step.text(), step.startName(), step.sentences(), step.end().name(), step.citation());
        }
    }

    record Result(List<Found> steps, List<Route> routes, List<Played> learnt) {
        boolean foundNothing() {
            return steps.isEmpty() && routes.isEmpty() && learnt.isEmpty();
        }
    }

    @Override
    public void run() {
        String text = String.join(" ", words).strip();
        if (text.isEmpty() || limit < 1 || limit > 1000) {
            throw new UsageException("kg search needs a text to search for, and a --limit from 1 to 1000.");
        }
        Result result = graphOptions.read(
                common,
                graph -> new Result(
                        graph.search().steps(text, limit).stream()
                                .map(Found::of)
                                .toList(),
                        graph.knowledge().routes(text, SHOWN),
                        graph.learntSteps().search(text, limit).stream()
                                .map(Played::of)
                                .toList()));
        if (common.json()) {
            common.printJson(result);
        } else if (result.foundNothing()) {
            common.note("No step of the graph is close to that.");
        } else {
            print(result, common.terminal().out());
        }
    }

    private static void print(Result result, PrintWriter out) {
        for (Found step : result.steps()) {
            out.printf(Locale.ROOT, "%.2f  %s%n", step.score(), Plain.line(step.text()));
            List<String> others = step.wordings().stream()
                    .filter(other -> !other.equalsIgnoreCase(step.text()))
                    .toList();
            if (!others.isEmpty()) {
                out.println("      also:     " + Text.some(others, SHOWN, " | "));
            }
            step.oracles().stream()
                    .limit(SHOWN)
                    .forEach(oracle -> out.println("      expected: " + Plain.line(oracle)));
            step.failures().stream()
                    .limit(SHOWN)
                    .forEach(failure -> out.println("      failed:   " + Plain.line(failure)));
            out.println("      from:     " + Text.some(step.sources(), SHOWN, ", "));
        }
        if (!result.routes().isEmpty()) {
            out.println("\nHow reporters got there:");
        }
        for (Route route : result.routes()) {
            out.println("  " + Plain.line(String.join(" > ", route.steps())) + "  ("
                    + Text.some(route.sources(), 2, ", ") + ")");
        }
        if (!result.learnt().isEmpty()) {
            out.println((result.steps().isEmpty() ? "" : "\n") + "Learnt from plays:");
        }
        for (Played step : result.learnt()) {
            out.println("  " + Plain.line(step.text()));
            out.println("      on:       " + Plain.line(step.from()));
            out.println("      moves:    " + Plain.line(String.join(" > ", step.moves())));
            out.println("      led to:   " + Plain.line(step.to()));
            out.println("      from:     " + Plain.line(step.source()));
        }
    }
}
