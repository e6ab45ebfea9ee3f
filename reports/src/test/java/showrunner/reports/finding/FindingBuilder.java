package showrunner.reports.finding;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import showrunner.device.Bounds;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.Move;
import showrunner.reports.storage.Json;

/** Makes a finding for a test from the fields of its stored form. Unless they are set, its steps follow from its moves. */
public final class FindingBuilder {
    private final ObjectNode json = Json.object();

    public FindingBuilder(String id, Finding.Kind kind, String summary) {
        id(id).kind(kind).summary(summary).status(Finding.Status.NEW).severity(Finding.Severity.HIGH);
        set("firstSeen", Instant.EPOCH);
    }

    public FindingBuilder id(String id) {
        return set("id", id);
    }

    public FindingBuilder kind(Finding.Kind kind) {
        return set("kind", kind);
    }

    public FindingBuilder status(Finding.Status status) {
        return set("status", status);
    }

    public FindingBuilder severity(Finding.Severity severity) {
        return set("severity", severity);
    }

    public FindingBuilder summary(String summary) {
        return set("summary", summary);
    }

    public FindingBuilder preconditions(List<String> preconditions) {
        return set("preconditions", preconditions);
    }

    public FindingBuilder steps(List<String> steps) {
        return set("steps", steps);
    }

    public FindingBuilder expected(String expected) {
        return set("expected", expected);
    }

    public FindingBuilder actual(String actual) {
        return set("actual", actual);
    }

    public FindingBuilder confidence(double confidence) {
        return set("confidence", confidence);
    }

    public FindingBuilder confirmed(boolean confirmed) {
        return set("confirmed", confirmed);
    }

    public FindingBuilder crash(String crash) {
        return set("crash", crash);
    }

    public FindingBuilder scenario(String scenario) {
        return set("scenario", scenario);
    }

    public FindingBuilder app(String app) {
        return set("app", app);
    }

    public FindingBuilder appVersion(String appVersion) {
        return set("appVersion", appVersion);
    }

    public FindingBuilder device(String device) {
        return set("device", device);
    }

    public FindingBuilder check(String check) {
        return set("check", check);
    }

    public FindingBuilder screenId(String screenId) {
        return set("screenId", screenId);
    }

    public FindingBuilder screenName(String screenName) {
        return set("screenName", screenName);
    }

    public FindingBuilder mark(Bounds mark) {
        return set("mark", mark);
    }

    public FindingBuilder moves(List<Move> moves) {
        return set("moves", moves);
    }

    public FindingBuilder assertion(Map<String, String> assertion) {
        return set("assertion", assertion);
    }

    public FindingBuilder log(List<String> log) {
        return set("log", log);
    }

    public FindingBuilder oracles(List<Citation> oracles) {
        return set("oracles", oracles);
    }

    public FindingBuilder similar(List<Resemblance> similar) {
        return set("similar", similar);
    }

    public FindingBuilder run(String run) {
        return set("run", run);
    }

    public FindingBuilder play(int play) {
        return set("play", play);
    }

    public FindingBuilder action(int action) {
        return set("action", action);
    }

    public Finding build() {
        ObjectNode whole = json.deepCopy();
        if (whole.path("steps").isEmpty()) {
            whole.set("steps", Json.tree(whole.path("moves").findValuesAsText("sentence")));
        }
        return Json.convert(whole, Finding.class).orElseThrow(() -> new IllegalArgumentException(whole.toString()));
    }

    private FindingBuilder set(String field, Object value) {
        json.set(field, Json.tree(value));
        return this;
    }
}
