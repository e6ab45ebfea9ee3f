package showrunner.reports;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.FindingJson;
import showrunner.reports.journal.Difference;
import showrunner.reports.journal.Event;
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
        run.events(Event.Compared.class).forEach(compared -> json.put("baseline", compared.baseline()));
        run.selection()
                .ifPresent(selection -> json.put("changedSince", selection.since())
                        .<ObjectNode>set("selection", Json.tree(selection.stories()))
                        .set("unreached", Json.tree(selection.unreached())));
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

    private ObjectNode json(Difference difference) {
        ObjectNode json = Json.object().put("step", difference.step() + 1).put("text", difference.text());
        json.set("before", Json.tree(difference.before()));
        json.set("after", Json.tree(difference.after()));
        if (!difference.suspects().isEmpty()) {
            json.set("suspects", Json.tree(difference.suspects()));
        }
        return json.put("screenshotBefore", picture(difference.screenBefore()))
                .put("screenshotAfter", picture(difference.screenAfter()))
                .put("intent", Json.word(difference.intent()))
                .put("reason", difference.reason());
    }

    private @Nullable String picture(@Nullable ScreenRef screen) {
        return screen == null
                ? null
                : run.folder()
                        .resolve(screen.picture())
                        .toAbsolutePath()
                        .normalize()
                        .toString();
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
        ArrayNode findings = json.putArray("findings");
        for (Finding finding : play.findings()) {
            ObjectNode one = FindingJson.of(finding, run.folder());
            run.novelty(finding).ifPresent(novelty -> one.put("baseline", Json.word(novelty)));
            findings.add(one);
        }
        if (!play.events(Event.Compared.class).isEmpty()) {
            ArrayNode differences = json.putArray("differences");
            play.differences().forEach(difference -> differences.add(json(difference)));
        }
        json.set("usage", Json.tree(play.spend()));
        return json;
    }
}
