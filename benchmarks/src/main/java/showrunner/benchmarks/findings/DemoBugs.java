package showrunner.benchmarks.findings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Run;
import showrunner.reports.text.RunOutcome;

/**
 * Completion, recall and precision on the demo app's buggy and fixed builds. The arguments are those of {@code run},
 * such as --model, --no-step-knowledge, --no-oracle-knowledge and --tag.
 */
public final class DemoBugs {
    private DemoBugs() {}

    public static void main(String[] arguments) throws IOException {
        var seeded = new SeededBugs();
        for (String build : List.of("buggy", "fixed")) {
            Path workspace = Files.createTempDirectory("demo-bugs-" + build);
            InProcessCommands.run(
                    List.of(
                            "kg",
                            "build",
                            SeededBugs.DEMO.resolve("tracker.json").toString()),
                    workspace);
            List<String> command = new ArrayList<>(List.of(
                    "run",
                    SeededBugs.DEMO.resolve("scenarios").toString(),
                    "--app",
                    SeededBugs.DEMO.resolve(build + ".apk").toString(),
                    "--device",
                    "embedded"));
            command.addAll(List.of(arguments));
            InProcessCommands.run(command, workspace);
            print(build, Run.read(Workspace.look(workspace).run("latest")), seeded);
        }
    }

    private static void print(String build, Run run, SeededBugs seeded) {
        var outcome = new RunOutcome(run);
        System.out.printf("%n== %s build, %s%n%s; %s.%n", build, run.folder(), outcome.scenarios(), outcome.spend());
        List<Finding> defects = run.findings().stream().filter(Finding::open).toList();
        Set<SeededBugs.Bug> found = new LinkedHashSet<>();
        for (Finding finding : defects) {
            Optional<SeededBugs.Bug> bug = build.equals("buggy") ? seeded.match(finding, run) : Optional.empty();
            String verdict = bug.map(match -> (found.add(match) ? "" : "REPEATS ") + match.name())
                    .orElse("FALSE");
            System.out.printf("  %-34s %s%n", verdict, finding.summary());
        }
        run.findings().stream()
                .filter(finding -> !finding.open())
                .forEach(finding -> System.out.printf("  %-34s %s%n", "(unsure, or a suggestion)", finding.summary()));
        if (build.equals("fixed")) {
            System.out.printf("defects reported: %d%n", defects.size());
            return;
        }
        Set<String> played =
                run.plays().stream().map(play -> play.scenario().id()).collect(Collectors.toSet());
        List<SeededBugs.Bug> passed = seeded.all().stream()
                .filter(bug -> played.contains(bug.scenario()))
                .toList();
        System.out.printf(
                Locale.ROOT,
                "recall %d of %d on the scenarios' paths; precision %d of %d = %.2f (a repeat counts as false)%nmissed: %s%n",
                passed.stream().filter(found::contains).count(),
                passed.size(),
                found.size(),
                defects.size(),
                (double) found.size() / defects.size(),
                passed.stream()
                        .filter(bug -> !found.contains(bug))
                        .map(SeededBugs.Bug::name)
                        .toList());
    }
}
