package showrunner.reports.finding;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.Frame;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Finding.Kind;
import showrunner.reports.finding.Finding.Severity;
import showrunner.reports.finding.Finding.Status;
import showrunner.reports.verdict.Decision;

/** Builds a {@link Finding}. Unless they are set, its severity follows from its kind and its steps from its moves. */
public final class FindingBuilder {
    private String id;
    private Kind kind;
    private Status status = Status.NEW;
    private Severity severity;
    private String summary;
    private List<String> preconditions = List.of();
    private List<String> steps = List.of();
    private String expected = "";
    private String actual = "";
    private double confidence;
    private boolean confirmed;
    private @Nullable String crash;
    private String scenario = "";
    private String app = "";
    private String appVersion = "";
    private String device = "";
    private Instant firstSeen = Instant.EPOCH;
    private String check = "";
    private String screenId = "";
    private String screenName = "";
    private @Nullable Bounds mark;
    private List<Move> moves = List.of();
    private List<Frame> film = List.of();
    private Map<String, String> probe = Map.of();
    private Map<String, String> assertion = Map.of();
    private List<String> log = List.of();
    private List<Citation> oracles = List.of();
    private List<Resemblance> similar = List.of();
    private boolean regression;
    private boolean filed;
    private String run = "";
    private int play;
    private int action;

    FindingBuilder(String id, Kind kind, String summary) {
        this.id = id;
        this.kind = kind;
        this.summary = summary;
        this.severity = switch (kind) {
            case CRASH, ANR -> Severity.CRITICAL;
            case FUNCTIONAL -> Severity.HIGH;
            case DISPLAY -> Severity.MEDIUM;
            case SUGGESTION -> Severity.LOW;
        };
    }

    FindingBuilder(Finding from) {
        id = from.id();
        kind = from.kind();
        status = from.status();
        severity = from.severity();
        summary = from.summary();
        preconditions = from.preconditions();
        steps = from.steps();
        expected = from.expected();
        actual = from.actual();
        confidence = from.confidence();
        confirmed = from.confirmed();
        crash = from.crash();
        scenario = from.scenario();
        app = from.app();
        appVersion = from.appVersion();
        device = from.device();
        firstSeen = from.firstSeen();
        check = from.check();
        screenId = from.screenId();
        screenName = from.screenName();
        mark = from.mark();
        moves = from.moves();
        film = from.film();
        probe = from.probe();
        assertion = from.assertion();
        log = from.log();
        oracles = from.oracles();
        similar = from.similar();
        regression = from.regression();
        filed = from.filed();
        run = from.run();
        play = from.play();
        action = from.action();
    }

    public FindingBuilder id(String id) {
        this.id = id;
        return this;
    }

    public FindingBuilder kind(Kind kind) {
        this.kind = kind;
        return this;
    }

    public FindingBuilder status(Status status) {
        this.status = status;
        return this;
    }

    public FindingBuilder severity(Severity severity) {
        this.severity = severity;
        return this;
    }

    public FindingBuilder summary(String summary) {
        this.summary = summary;
        return this;
    }

    public FindingBuilder preconditions(List<String> preconditions) {
        this.preconditions = preconditions;
        return this;
    }

    public FindingBuilder steps(List<String> steps) {
        this.steps = steps;
        return this;
    }

    public FindingBuilder expected(String expected) {
        this.expected = expected;
        return this;
    }

    public FindingBuilder actual(String actual) {
        this.actual = actual;
        return this;
    }

    public FindingBuilder confidence(double confidence) {
        this.confidence = confidence;
        return this;
    }

    public FindingBuilder confirmed(boolean confirmed) {
        this.confirmed = confirmed;
        return this;
    }

    public FindingBuilder crash(@Nullable String crash) {
        this.crash = crash;
        return this;
    }

    public FindingBuilder scenario(String scenario) {
        this.scenario = scenario;
        return this;
    }

    public FindingBuilder app(String app) {
        this.app = app;
        return this;
    }

    public FindingBuilder appVersion(String appVersion) {
        this.appVersion = appVersion;
        return this;
    }

    public FindingBuilder device(String device) {
        this.device = device;
        return this;
    }

    public FindingBuilder firstSeen(Instant firstSeen) {
        this.firstSeen = firstSeen;
        return this;
    }

    public FindingBuilder check(String check) {
        this.check = check;
        return this;
    }

    public FindingBuilder screenId(String screenId) {
        this.screenId = screenId;
        return this;
    }

    public FindingBuilder screenName(String screenName) {
        this.screenName = screenName;
        return this;
    }

    public FindingBuilder mark(@Nullable Bounds mark) {
        this.mark = mark;
        return this;
    }

    public FindingBuilder moves(List<Move> moves) {
        this.moves = moves;
        return this;
    }

    public FindingBuilder film(List<Frame> film) {
        this.film = film;
        return this;
    }

    public FindingBuilder probe(Map<String, String> probe) {
        this.probe = probe;
        return this;
    }

    public FindingBuilder assertion(Map<String, String> assertion) {
        this.assertion = assertion;
        return this;
    }

    public FindingBuilder log(List<String> log) {
        this.log = log;
        return this;
    }

    public FindingBuilder oracles(List<Citation> oracles) {
        this.oracles = oracles;
        return this;
    }

    public FindingBuilder similar(List<Resemblance> similar) {
        this.similar = similar;
        return this;
    }

    FindingBuilder filed(boolean filed) {
        this.filed = filed;
        return this;
    }

    public FindingBuilder regression(boolean regression) {
        this.regression = regression;
        return this;
    }

    public FindingBuilder run(String run) {
        this.run = run;
        return this;
    }

    public FindingBuilder play(int play) {
        this.play = play;
        return this;
    }

    public FindingBuilder action(int action) {
        this.action = action;
        return this;
    }

    FindingBuilder edit(Decision.Edit edit) {
        summary = Objects.requireNonNullElse(edit.summary(), summary);
        steps = Objects.requireNonNullElse(edit.steps(), steps);
        expected = Objects.requireNonNullElse(edit.expected(), expected);
        actual = Objects.requireNonNullElse(edit.actual(), actual);
        severity = Arrays.stream(Severity.values())
                .filter(level -> level.name().equalsIgnoreCase(edit.severity()))
                .findFirst()
                .orElse(severity);
        return this;
    }

    public Finding build() {
        List<String> told = steps.isEmpty() ? moves.stream().map(Move::sentence).toList() : steps;
        return new Finding(
                id,
                kind,
                status,
                severity,
                summary,
                preconditions,
                told,
                expected,
                actual,
                confidence,
                confirmed,
                crash,
                scenario,
                app,
                appVersion,
                device,
                firstSeen,
                check,
                screenId,
                screenName,
                mark,
                moves,
                film,
                probe,
                assertion,
                log,
                oracles,
                similar,
                regression,
                filed,
                run,
                play,
                action);
    }
}
