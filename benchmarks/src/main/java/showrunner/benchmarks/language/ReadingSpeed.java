package showrunner.benchmarks.language;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import showrunner.language.MiniLmEmbedder;
import showrunner.language.StepParser;
import showrunner.scenarios.Report;
import showrunner.scenarios.ReportReader;
import showrunner.scenarios.Step;

/** How long it takes, on one thread and from a cold start, to read a tracker's reports and parse their steps. */
public final class ReadingSpeed {
    private ReadingSpeed() {}

    /** Takes a JSON Lines file with {@code title} and {@code body}. */
    public static void main(String[] arguments) throws IOException {
        System.setProperty("java.util.concurrent.ForkJoinPool.common.parallelism", "0");
        List<JsonNode> issues = DataLines.read(Path.of(arguments[0]));
        List<String> bodies =
                issues.stream().map(issue -> issue.path("body").asText("")).toList();
        long start = System.nanoTime();
        ReportReader reader = ReportReader.forCorpus(bodies);
        start = lap("learning the template", start);
        List<Report> reports = issues.stream()
                .map(issue -> reader.read(
                        issue.path("title").asText(""), issue.path("body").asText("")))
                .toList();
        start = lap("reading " + reports.size() + " reports", start);
        List<String> steps = reports.stream()
                .flatMap(report -> report.cases().stream())
                .flatMap(each -> each.steps().stream())
                .map(Step::text)
                .distinct()
                .toList();
        try (MiniLmEmbedder embedder = new MiniLmEmbedder()) {
            StepParser parser = new StepParser(embedder);
            long acting =
                    steps.stream().filter(step -> !parser.parse(step).isEmpty()).count();
            lap("parsing " + steps.size() + " distinct steps, of which " + acting + " have an action", start);
        }
        System.out.println("with steps "
                + reports.stream().filter(report -> !report.steps().isEmpty()).count()
                + ", requests " + reports.stream().filter(Report::request).count()
                + ", left for a model "
                + reports.stream().filter(Report::unread).count());
    }

    private static long lap(String what, long start) {
        long now = System.nanoTime();
        System.out.printf(Locale.ROOT, "%s: %.1f s%n", what, (now - start) / 1e9);
        return now;
    }
}
