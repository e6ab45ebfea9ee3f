package showrunner.agents.confirm;

import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import showrunner.checks.Suspicion;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceInfo;
import showrunner.graph.GraphException;
import showrunner.graph.Knowledge;
import showrunner.graph.SimilarIssue;
import showrunner.reports.evidence.Frame;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Findings;
import showrunner.reports.finding.Resemblance;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.scenarios.Scenario;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Writes a case up as a finding, and records it in the journal and the workspace. */
public final class FindingWriter {
    private static final int LOG_LINES = 40;
    private static final int SIMILAR = 3;

    /** Below this, an issue tends to share only the finding's screen, and "possible regression" would mislead. */
    private static final double ALIKE = 0.66;

    private final Journal journal;
    private final Findings findings;
    private final Knowledge knowledge;
    private final InstantSource clock;

    public FindingWriter(Journal journal, Findings findings, Knowledge knowledge, InstantSource clock) {
        this.journal = journal;
        this.findings = findings;
        this.knowledge = knowledge;
        this.clock = clock;
    }

    public Finding write(
            Examination found, int play, Scenario scenario, DeviceInfo device, List<String> preconditions) {
        Suspicion suspicion = found.suspicion();
        Trace trace = found.trace();
        Transition last = trace.last();
        View where = last.fatal() ? last.before() : last.after();
        Suspicion.Wording wording = suspicion.wording();
        Finding finding = findings.record(Finding.builder(suspicion.fingerprint(), suspicion.kind(), wording.summary())
                .status(found.sure() ? Finding.Status.NEW : Finding.Status.UNSURE)
                .severity(severity(suspicion))
                .preconditions(preconditions)
                .steps(trace.moves().stream().map(Move::sentence).toList())
                .moves(trace.moves())
                .film(film(trace))
                .expected(wording.expected())
                .actual(wording.actual())
                .confidence(found.confidence())
                .confirmed(found.confirmed())
                .crash(suspicion.crash())
                .check(suspicion.check())
                .screenId(where.id())
                .screenName(where.name())
                .mark(suspicion.mark())
                .probe(suspicion.probe())
                .assertion(suspicion.assertion())
                .log(log(trace))
                .oracles(suspicion.oracles())
                .similar(similar(wording))
                .scenario(scenario.name())
                .app(device.app())
                .appVersion(device.appVersion())
                .device(device.name())
                .firstSeen(clock.instant())
                .run(journal.name())
                .play(play)
                .action(found.sighting().action())
                .build());
        journal.append(new Event.Found(play, finding));
        return finding;
    }

    private List<Frame> film(Trace trace) {
        List<Frame> film = new ArrayList<>();
        for (Transition transition : trace.transitions()) {
            if (transition.before().pictured()) {
                film.add(new Frame(journal.store(transition.before().screen()), transition.move()));
            }
        }
        if (trace.last().after().pictured()) {
            film.add(new Frame(journal.store(trace.last().after().screen()), null));
        }
        return film;
    }

    private List<Resemblance> similar(Suspicion.Wording wording) {
        List<SimilarIssue> issues;
        try {
            issues = knowledge.similar(wording.summary() + "\n" + wording.actual(), SIMILAR);
        } catch (GraphException gone) {
            // A finding is worth keeping without them.
            return List.of();
        }
        return issues.stream()
                .filter(issue -> issue.score() >= ALIKE)
                .map(issue ->
                        new Resemblance(issue.source(), issue.title(), issue.url(), issue.closed(), issue.score()))
                .toList();
    }

    private static List<String> log(Trace trace) {
        List<String> lines = trace.transitions().stream()
                .flatMap(transition -> transition.texts(DeviceEvent.Kind.LOG).stream())
                .toList();
        return lines.subList(Math.max(0, lines.size() - LOG_LINES), lines.size());
    }

    private static Finding.Severity severity(Suspicion suspicion) {
        return switch (suspicion.kind()) {
            case CRASH -> Finding.Severity.CRITICAL;
            case ANR -> Finding.Severity.HIGH;
            case FUNCTIONAL -> suspicion.losesWork() ? Finding.Severity.HIGH : Finding.Severity.MEDIUM;
            case DISPLAY, SUGGESTION -> Finding.Severity.LOW;
        };
    }
}
