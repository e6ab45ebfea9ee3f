package showrunner.reports;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import showrunner.reports.finding.FindingJson;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.Json;

/** The result of a run, as {@code --json} prints it. */
public record RunSummary(Run run) {
    public static RunSummary read(Path runFolder) {
        return new RunSummary(Run.read(runFolder));
    }

    /** The HTML report. */
    public Path report() {
        return run.folder().resolve("report.html").toAbsolutePath().normalize();
    }

    /** The document of {@code run} and {@code demo}. */
    public ObjectNode json() {
        ObjectNode json = Json.document().put("report", report().toString()).put("run", run.name());
        run.start().ifPresent(start -> json.put("seed", start.seed()).put("agents", start.agents()));
        json.put("cutShort", !run.ended());
        ArrayNode runs = json.putArray("runs");
        run.plays().forEach(play -> runs.add(json(play)));
        json.set("usage", Json.tree(run.spend()));
        json.set("usageByAgent", Json.tree(run.spendByAgent()));
        return json;
    }

    /** Each finding of the run once, for the documents of {@code explore} and {@code reproduce}. */
    public ArrayNode findingsJson() {
        return FindingJson.of(run.findings(), run.folder());
    }

    private ObjectNode json(Play play) {
        ObjectNode json = Json.object()
                .put("scenario", play.scenario().name())
                .put("id", play.scenario().id())
                .put("origin", play.scenario().origin())
                .put("status", Json.word(play.status()))
                .put("result", Json.word(play.result()))
                .put("reason", play.reason())
                .put("actions", play.actions().size())
                .put("seconds", play.duration().toMillis() / 1000.0);
        ArrayNode steps = json.putArray("steps");
        play.steps()
                .forEach(step -> steps.addObject()
                        .put("step", step.step() + 1)
                        .put("text", step.text())
                        .put("outcome", Json.word(step.outcome()))
                        .put("reason", step.reason())
                        .put("finding", step.finding().isEmpty() ? null : step.finding()));
        ArrayNode expectations = json.putArray("expectations");
        play.expectations()
                .forEach(check -> expectations
                        .addObject()
                        .put("step", check.step() + 1)
                        .put("text", check.text())
                        .put("outcome", Json.word(check.outcome()))
                        .put("evidence", check.evidence()));
        json.set("findings", FindingJson.of(play.findings(), run.folder()));
        json.set("usage", Json.tree(play.spend()));
        return json;
    }
}
