package showrunner.benchmarks.reproducing;

import java.nio.file.Path;
import java.util.List;
import showrunner.agents.Options;
import showrunner.reproduction.Reproducer;
import showrunner.reproduction.Reproduction;
import showrunner.reproduction.report.WrittenReport;
import showrunner.reproduction.search.Strategy;
import showrunner.text.Resource;

/** Tries to reproduce reports of faults that a build does not have. Arguments: the demo app's fixed APK, and a workspace. */
public final class FalseReports {
    private static final int ACTIONS = 40;

    private FalseReports() {}

    public static void main(String[] arguments) {
        List<List<String>> reports = Resource.table(FalseReports.class, "working-features.tsv");
        int reproduced = 0;
        for (List<String> report : reports) {
            var options = new Options(Path.of(arguments[1]))
                    .device("embedded", arguments[0])
                    .graph(null)
                    .maxActions(ACTIONS)
                    .seed(1);
            String text = "# A fault\n\nSteps to reproduce:\n- " + report.get(0).replace("; ", "\n- ")
                    + "\n\nExpected result: " + report.get(1) + "\n";
            Reproduction result = new Reproducer(options, Strategy.SEARCH)
                    .reproduce(new WrittenReport("report", "report.md", "", text));
            reproduced += result.reproduced() ? 1 : 0;
            System.out.println((result.reproduced() ? "REPRODUCED " : "not reproduced ") + report + " "
                    + result.reason().replace('\n', ' '));
        }
        System.out.println(reproduced + " of " + reports.size() + " false reports were reproduced.");
    }
}
