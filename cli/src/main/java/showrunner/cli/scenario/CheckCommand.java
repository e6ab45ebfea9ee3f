package showrunner.cli.scenario;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.language.MiniLmEmbedder;
import showrunner.language.StepAction;
import showrunner.language.StepParser;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioFiles;
import showrunner.scenarios.Step;

/** {@code scenario check}. */
@Command(name = "check", description = "Show how scenario files and bug reports are understood. Needs no device.")
final class CheckCommand implements Runnable {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Scenario files, or folders of them.")
    private List<Path> paths = List.of();

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        List<Scenario> scenarios = ScenarioFiles.read(paths);
        try (MiniLmEmbedder embedder = new MiniLmEmbedder()) {
            StepParser parser = new StepParser(embedder);
            if (common.json()) {
                common.printJson(Map.of(
                        "scenarios",
                        scenarios.stream()
                                .map(scenario -> CheckedScenario.of(scenario, parser))
                                .toList()));
            } else {
                scenarios.forEach(
                        scenario -> print(scenario, parser, common.terminal().out()));
            }
        }
    }

    private static void print(Scenario scenario, StepParser parser, PrintWriter out) {
        print(out, "", List.of(scenario.name() + " (" + scenario.origin() + ")"));
        print(out, "  tags: ", scenario.tags().isEmpty() ? List.of() : List.of(String.join(", ", scenario.tags())));
        print(out, "  precondition: ", scenario.preconditions());
        int number = 0;
        for (Step step : scenario.steps()) {
            List<String> actions =
                    parser.parse(step.text()).stream().map(StepAction::describe).toList();
            print(out, "  " + ++number + ". ", List.of(step.text()));
            print(out, "       ", actions.isEmpty() ? List.of("(no action)") : actions);
            print(out, "       expect: ", step.expectations());
        }
        print(out, "  expected: ", scenario.expected());
        print(out, "  actual: ", scenario.actual());
        out.println();
    }

    /** A report's text must not steer the terminal. */
    private static void print(PrintWriter out, String label, List<String> texts) {
        texts.forEach(text -> out.println(label + text.replaceAll("\\p{Cc}", " ")));
    }
}
