package showrunner.mcp;

import java.util.ArrayList;
import java.util.List;
import showrunner.prompts.Quoted;
import showrunner.reports.RunSummary;
import showrunner.reports.journal.Play;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Plain;
import showrunner.reports.text.RunOutcome;

/** A finished run, for a coding agent. */
final class RunText {
    private RunText() {}

    static String of(RunSummary summary) {
        List<String> lines = new ArrayList<>(new RunOutcome(summary.run()).lines());
        for (Play play : summary.run().plays()) {
            lines.add(play.scenario().name() + ": " + Json.word(play.result()));
            play.steps()
                    .forEach(step -> lines.add("  " + (step.step() + 1) + ". " + step.text() + " ("
                            + step.outcome().words() + ")"));
            play.reason().lines().forEach(line -> lines.add("  " + line));
        }
        return Quoted.data("run " + summary.run().name(), Plain.printable(String.join("\n", lines))) + "\nReport: "
                + summary.report();
    }
}
