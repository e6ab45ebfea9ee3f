package showrunner.cli.scenario;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import showrunner.checks.expectations.Expectation;
import showrunner.cli.CommonOptions;
import showrunner.cli.play.ModelOptions;
import showrunner.cli.play.ReadingOptions;
import showrunner.language.MiniLmEmbedder;
import showrunner.language.StepAction;
import showrunner.language.StepParser;
import showrunner.language.Words;
import showrunner.scenarios.Remark;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioSet;
import showrunner.scenarios.Step;

/** {@code scenario check}. */
@Command(name = "check", description = "Show how scenario files and bug reports are understood. Needs no device.")
final class CheckCommand implements Runnable {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Scenario files, or folders of them.")
    private List<Path> paths = List.of();

    @Mixin
    private final ReadingOptions reading = new ReadingOptions();

    @Mixin
    private final ModelOptions models = new ModelOptions();

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        ScenarioSet read = reading.load(paths, models, common);
        List<Scenario> scenarios = read.scenarios();
        try (MiniLmEmbedder embedder = new MiniLmEmbedder()) {
            StepParser parser = new StepParser(embedder);
            if (common.json()) {
                Map<String, Object> document = new LinkedHashMap<>();
                document.put(
                        "scenarios",
                        scenarios.stream()
                                .map(scenario -> CheckedScenario.of(scenario, parser))
                                .toList());
                document.put("setAside", listed(read, Remark.Kind.SET_ASIDE));
                document.put("skipped", listed(read, Remark.Kind.SKIPPED));
                document.put("warnings", listed(read, Remark.Kind.WARNING));
                common.printJson(document);
            } else {
                scenarios.forEach(
                        scenario -> print(scenario, parser, common.terminal().out()));
                printSetAside(
                        read.remarks(Remark.Kind.SET_ASIDE), common.terminal().out());
            }
        }
    }

    record Listed(String file, int line, String text) {}

    private static List<Listed> listed(ScenarioSet read, Remark.Kind kind) {
        return read.remarks(kind).stream()
                .map(remark -> new Listed(remark.origin(), remark.line(), remark.text()))
                .toList();
    }

    private static void printSetAside(List<Remark> lines, PrintWriter out) {
        if (!lines.isEmpty()) {
            out.println("Set aside, and not played:");
            lines.forEach(line -> print(out, "  ", List.of(line.place() + ": " + line.text())));
        }
    }

    private static void print(Scenario scenario, StepParser parser, PrintWriter out) {
        print(out, "", List.of(scenario.name() + " (" + scenario.origin() + ")"));
        boolean afterFile = scenario.origin().contains(scenario.id() + ".");
        print(out, "  id: ", afterFile ? List.of() : List.of(scenario.id()));
        print(out, "  tags: ", scenario.tags().isEmpty() ? List.of() : List.of(String.join(", ", scenario.tags())));
        print(out, "  precondition: ", scenario.preconditions());
        int number = 0;
        for (Step step : scenario.steps()) {
            List<String> actions =
                    parser.parse(step.text()).stream().map(StepAction::describe).toList();
            print(out, "  " + ++number + ". ", List.of(step.text()));
            print(out, "       ", actions.isEmpty() ? List.of("(no action)") : actions);
            print(out, "       no action found in: ", actions.isEmpty() ? List.of() : parser.unread(step.text()));
            print(out, "       expect: ", forecasts(step.expectations()));
        }
        print(out, "  expected: ", forecasts(scenario.expected()));
        print(out, "  actual: ", scenario.actual());
        out.println();
    }

    /** Each line, with a word on those that no rule will judge, or only if the app has their words. */
    private static List<String> forecasts(List<String> lines) {
        return lines.stream()
                .map(line -> line + forecast(Expectation.read(line)))
                .toList();
    }

    private static String forecast(Expectation expectation) {
        if (expectation.needsModel()) {
            return "  (needs a model)";
        }
        List<String> names = expectation.bareNames().stream().map(Words::quote).toList();
        return names.isEmpty() ? "" : "  (needs a model unless the screen says " + String.join(" and ", names) + ")";
    }

    /** A report's text must not steer the terminal. */
    private static void print(PrintWriter out, String label, List<String> texts) {
        texts.forEach(text -> out.println(label + text.replaceAll("\\p{Cc}", " ")));
    }
}
