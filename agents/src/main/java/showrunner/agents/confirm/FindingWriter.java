package showrunner.agents.confirm;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import showrunner.checks.Suspicion;
import showrunner.checks.findings.FindingIds;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceInfo;
import showrunner.graph.GraphException;
import showrunner.graph.Knowledge;
import showrunner.graph.SimilarIssue;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Frame;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Assessment;
import showrunner.reports.finding.Cause;
import showrunner.reports.finding.Description;
import showrunner.reports.finding.Evidence;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Origin;
import showrunner.reports.finding.Repro;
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
    private final Workspace workspace;
    private final Knowledge knowledge;
    private final Instant played;

    /** @param played when the actions were made, if in an earlier run; else {@link Instant#MAX} */
    public FindingWriter(Journal journal, Workspace workspace, Knowledge knowledge, Instant played) {
        this.journal = journal;
        this.workspace = workspace;
        this.knowledge = knowledge;
        this.played = played;
    }

    public Finding write(
            Examination found, int play, Scenario scenario, DeviceInfo device, List<String> preconditions) {
        Suspicion suspicion = found.suspicion();
        Trace trace = found.trace();
        Transition last = trace.last();
        View where = last.fatal() ? last.before() : last.after();
        Suspicion.Wording wording = suspicion.wording();
        String id = FindingIds.of(suspicion, workspace);
        String alias = id.equals(suspicion.fingerprint()) ? "" : suspicion.fingerprint();
        Finding.Status status = found.sure() ? Finding.Status.NEW : Finding.Status.UNSURE;
        List<String> steps = trace.moves().stream().map(Move::sentence).toList();
        Finding finding = workspace
                .findings()
                .record(
                        new Finding(
                                new Cause(id, suspicion.kind(), suspicion.check(), where.id(), where.name(), alias),
                                new Assessment(status, found.confidence(), Instant.now(), false, false),
                                new Description(
                                        suspicion.severity(),
                                        wording.summary(),
                                        steps,
                                        wording.expected(),
                                        wording.actual()),
                                new Origin(
                                        scenario.name(),
                                        device.app(),
                                        device.appVersion(),
                                        device.name(),
                                        journal.name(),
                                        play,
                                        found.sighting().action()),
                                new Repro(
                                        preconditions,
                                        trace.moves(),
                                        suspicion.probe(),
                                        suspicion.assertion(),
                                        found.confirmed()),
                                new Evidence(
                                        suspicion.crash(),
                                        suspicion.mark(),
                                        film(trace),
                                        log(trace),
                                        suspicion.oracles(),
                                        similar(wording))),
                        played);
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
}
