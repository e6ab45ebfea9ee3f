package showrunner.reproduction;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.agents.confirm.Examination;
import showrunner.agents.detector.Sighting;
import showrunner.agents.orchestrator.AgentResources;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.agents.orchestrator.RunContext;
import showrunner.checks.Check;
import showrunner.controls.matching.ControlMatcher;
import showrunner.execution.Replayer;
import showrunner.execution.Unplayable;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.reproduction.options.OptionSource;
import showrunner.reproduction.report.ModelReportReader;
import showrunner.reproduction.report.ParsedReport;
import showrunner.reproduction.search.Effort;
import showrunner.reproduction.search.OptionPlayer;
import showrunner.reproduction.search.SearchLog;
import showrunner.reproduction.search.Strategy;
import showrunner.reproduction.symptom.ReportedCrash;
import showrunner.reproduction.symptom.ReportedResult;
import showrunner.reproduction.symptom.Symptom;
import showrunner.scenarios.Step;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** The one play of a reproduction. Of all its attempts, only the result or the one that came furthest is journaled. */
final class ReproductionPlay implements PlayLifecycle.Script {
    private final ParsedReport parsed;
    private final Strategy strategy;
    private final @Nullable ModelReportReader reader;
    private @Nullable Finding finding;
    private @Nullable SearchLog log;

    /** @param reader null with no model */
    ReproductionPlay(ParsedReport parsed, Strategy strategy, @Nullable ModelReportReader reader) {
        this.reader = reader;
        this.parsed = parsed;
        this.strategy = strategy;
    }

    @Override
    public void play(PlaySession session) {
        RunContext runContext = session.runContext();
        AgentResources resources = runContext.resources();
        Check checks = runContext.checks(session.device().info());
        Symptom symptom = symptom(session, checks);
        var watcher = new FailureWatcher(session, symptom, checks);
        View start = session.view();
        if (!session.device().wipes()) {
            session.note(
                    Level.WARNING,
                    "Each attempt starts with the data that the last one left. Pass --reset to wipe it.");
        }
        if (reader != null) {
            new ModelAttempts(session, parsed, symptom, watcher).play(reader);
        }
        var log = new SearchLog(session);
        this.log = log;
        try {
            strategy.pursue(
                    parsed.sequences(),
                    new OptionSource(parsed, session),
                    new OptionPlayer(session, watcher, log),
                    runContext.settings().seed());
        } finally {
            watcher.others().forEach(session.detection()::raise);
        }
        Optional<Examination> proof = watcher.proof();
        if (proof.isPresent()) {
            finding = record(session, proof.get());
            return;
        }
        log.obstacle().ifPresent(failure -> {
            throw failure;
        });
        String reason = StopExplanation.tell(parsed, symptom, log, new ControlMatcher(resources.similarity()), start);
        log.furthest().ifPresent(attempt -> show(session, attempt.trace().moves(), attempt.trace()));
        throw new Unplayable(
                RunStatus.INCOMPLETE,
                reason
                        + (watcher.doubted()
                                ? "\nSomething like it was seen, but not again with the report's steps."
                                : ""));
    }

    ParsedReport parsed() {
        return parsed;
    }

    /** The report's own failure, confirmed. */
    Optional<Finding> finding() {
        return Optional.ofNullable(finding);
    }

    Effort effort() {
        return log == null ? new Effort(0, 0, 0) : log.effort();
    }

    private Symptom symptom(PlaySession session, Check checks) {
        if (parsed.crash()) {
            return new ReportedCrash(parsed.exception(), parsed.source().text(), checks);
        }
        RunContext runContext = session.runContext();

        return new ReportedResult(
                parsed,
                checks,
                runContext.resources().similarity(),
                runContext.resources().detector() == null
                        ? null
                        : runContext.agents(parsed.scenario(), session.play()).detector());
    }

    private Finding record(PlaySession session, Examination proof) {
        show(session, proof.trace().moves(), proof.sighting().trace());
        var sighting = new Sighting(proof.sighting().suspicion(), proof.trace(), session.lastAction());
        return session.recorder()
                .record(new Examination(sighting, proof.suspicion(), proof.trace(), proof.replay(), proof.ruling()));
    }

    /** Plays the moves for the journal, each under the step that it served in the attempt they come from. */
    private void show(PlaySession session, List<Move> moves, Trace attempt) {
        session.restart();
        Deque<Transition> originals = new ArrayDeque<>(attempt.transitions());
        var replayer = new Replayer(session.executor());
        for (Move move : moves) {
            if (!replayer.make(move, context(move, originals).with(ActionContext.Flag.REPLAYED), true)) {
                return;
            }
        }
    }

    private ActionContext context(Move move, Deque<Transition> originals) {
        ActionContext detour = ActionContext.of(Phase.DETOUR, Event.NONE, "A step that the report leaves out");
        if (originals.stream()
                .noneMatch(transition -> transition.move().sentence().equals(move.sentence()))) {
            return detour;
        }
        Transition original = originals.remove();
        while (!original.move().sentence().equals(move.sentence())) {
            original = originals.remove();
        }
        // The journal has the steps of one sequence only.
        ActionContext context = ActionContext.of(
                original.context().phase(),
                original.context().step(),
                original.context().intent());
        List<Step> steps = parsed.sequences().get(0).scenario().steps();
        boolean listed = parsed.sequences().get(0).leads().stream()
                .anyMatch(lead ->
                        lead.step() == context.step() && lead.action().text().equals(context.intent()));
        return listed && context.step() < steps.size()
                ? context
                : ActionContext.of(context.phase(), Event.NONE, context.intent());
    }
}
