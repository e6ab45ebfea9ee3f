package showrunner.benchmarks.exploring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.benchmarks.findings.SeededBugs;
import showrunner.exploration.quests.Curiosity;
import showrunner.graph.build.BuildListener;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Run;
import showrunner.reports.text.RunOutcome;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioFiles;
import showrunner.trackers.IssueFilter;
import showrunner.trackers.IssueSource;
import showrunner.trackers.IssueSources;

/** What side quests find in the demo app. The arguments: buggy or fixed, the curiosity, and the seeds. */
public final class OffPathBugs {
    private OffPathBugs() {}

    public static void main(String[] arguments) throws IOException {
        String build = arguments[0];
        var seeded = new SeededBugs();
        List<Scenario> scenarios = ScenarioFiles.read(List.of(SeededBugs.DEMO.resolve("scenarios")));
        IssueSource tracker = IssueSources.open(SeededBugs.DEMO.resolve("tracker.json"), IssueFilter.ALL);
        Path workspace = Files.createTempDirectory("off-path-" + build);
        for (String seed : List.of(arguments).subList(2, arguments.length)) {
            var options = new Options(workspace)
                    .device("embedded", SeededBugs.DEMO.resolve(build + ".apk").toString())
                    .preparing((folder, graph) -> graph.build(List.of(tracker), BuildListener.SILENT))
                    .shrinkActions(0)
                    .cache(false)
                    .seed(Long.parseLong(seed));
            Run run = new Showrunner(options)
                    .run("run", scenarios, new Curiosity(Double.parseDouble(arguments[1])))
                    .run();
            Set<String> found = new TreeSet<>();
            for (Finding finding : run.findings()) {
                Optional<SeededBugs.Bug> bug = build.equals("buggy") ? seeded.match(finding, run) : Optional.empty();
                if (bug.isEmpty()) {
                    System.out.printf("  not seeded (%s, %s): %s%n", finding.id(), finding.status(), finding.summary());
                } else if (finding.open() && bug.get().scenario().isEmpty()) {
                    found.add(bug.get().name());
                }
            }
            System.out.printf(
                    "%s, seed %s: %s; %d actions; %d defects, %d of them off the paths %s%n",
                    run.folder(),
                    seed,
                    new RunOutcome(run).scenarios(),
                    run.events(Event.Acted.class).size(),
                    run.findings().stream().filter(Finding::open).count(),
                    found.size(),
                    found);
        }
    }
}
