package showrunner.agents.reproduce;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.agents.checks.Check;
import showrunner.agents.confirm.Case;
import showrunner.agents.detector.ModelDetector;
import showrunner.agents.detector.Sighting;
import showrunner.agents.matching.ControlMatcher;
import showrunner.agents.orchestrator.Cast;
import showrunner.agents.orchestrator.Curtain;
import showrunner.agents.orchestrator.Performance;
import showrunner.agents.orchestrator.Production;
import showrunner.agents.orchestrator.Unplayable;
import showrunner.agents.reproduce.options.Repertoire;
import showrunner.agents.reproduce.report.Complaint;
import showrunner.agents.reproduce.search.Effort;
import showrunner.agents.reproduce.search.Logbook;
import showrunner.agents.reproduce.search.Strategy;
import showrunner.agents.reproduce.search.Walker;
import showrunner.agents.reproduce.symptom.ReportedCrash;
import showrunner.agents.reproduce.symptom.ReportedResult;
import showrunner.agents.reproduce.symptom.Symptom;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Cue;
import showrunner.agents.stage.Retrace;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.prompts.Model;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Step;

/** The one play of a reproduction. Of all its attempts, only the result or the one that came furthest is journaled. */
final class Trial implements Curtain.Script {
    private final Complaint complaint;
    private final Strategy strategy;
    private @Nullable Finding finding;
    private @Nullable Logbook logbook;

    Trial(Complaint complaint, Strategy strategy) {
        this.complaint = complaint;
        this.strategy = strategy;
    }

    @Override
    public void play(Performance performance) {
        Production production = performance.production();
        Cast cast = production.cast();
        Check checks = production.checks(performance.venue().stage().info());
        Symptom symptom = symptom(performance, checks);
        var witness = new Witness(performance, symptom, checks);
        View start = performance.view();
        if (!performance.venue().wipes()) {
            performance.note(
                    Level.WARNING,
                    "Each attempt starts with the data that the last one left. Pass --reset to wipe it.");
        }
        if (cast.planner() != null || cast.player() != null) {
            FirstTry.play(performance, complaint.accounts().get(0), symptom).ifPresent(witness::examine);
        }
        var log = new Logbook(performance);
        logbook = log;
        try {
            strategy.pursue(
                    complaint.accounts(),
                    new Repertoire(complaint, production),
                    new Walker(performance, witness, log),
                    production.rules().seed());
        } finally {
            witness.others().forEach(performance.detection()::raise);
        }
        Optional<Case> proof = witness.proof();
        if (proof.isPresent()) {
            finding = record(performance, proof.get());
            return;
        }
        log.obstacle().ifPresent(failure -> {
            throw failure;
        });
        String reason = Shortfall.tell(complaint, symptom, log, new ControlMatcher(cast.similarity()), start);
        log.furthest().ifPresent(attempt -> show(performance, attempt.take().moves(), attempt.take()));
        throw new Unplayable(
                RunStatus.INCOMPLETE,
                reason
                        + (witness.doubted()
                                ? "\nSomething like it was seen, but not again with the report's steps."
                                : ""));
    }

    /** The report's own failure, confirmed. */
    Optional<Finding> finding() {
        return Optional.ofNullable(finding);
    }

    Effort effort() {
        return logbook == null ? new Effort(0, 0, 0) : logbook.effort();
    }

    private Symptom symptom(Performance performance, Check checks) {
        if (complaint.crash()) {
            return new ReportedCrash(complaint.exception(), complaint.source().text(), checks);
        }
        Production production = performance.production();
        Model model = production.cast().detector();
        return new ReportedResult(
                complaint,
                checks,
                production.cast().similarity(),
                model == null
                        ? null
                        : new ModelDetector(production.asker(model, performance.play()), complaint.scenario()));
    }

    private Finding record(Performance performance, Case proof) {
        show(performance, proof.take().moves(), proof.sighting().take());
        var sighting = new Sighting(proof.sighting().suspicion(), proof.take(), performance.lastAction());
        return performance.settle(new Case(sighting, proof.suspicion(), proof.take(), proof.replay(), proof.ruling()));
    }

    /** Plays the moves for the journal, each under the step that it served in the attempt they come from. */
    private void show(Performance performance, List<Move> moves, Take attempt) {
        performance.restart();
        Deque<Beat> originals = new ArrayDeque<>(attempt.beats());
        var retrace =
                new Retrace(performance.venue().stage(), (move, cue) -> performance.record(move, cue(move, originals)));
        for (Move move : moves) {
            if (!retrace.make(move, true)) {
                return;
            }
        }
    }

    private Cue cue(Move move, Deque<Beat> originals) {
        Cue detour = Cue.of(Phase.DETOUR, Event.NONE, "A step that the report leaves out");
        if (originals.stream().noneMatch(beat -> beat.move().sentence().equals(move.sentence()))) {
            return detour;
        }
        Beat original = originals.remove();
        while (!original.move().sentence().equals(move.sentence())) {
            original = originals.remove();
        }
        // The journal has the steps of one account only.
        Cue cue = original.cue();
        List<Step> steps = complaint.accounts().get(0).scenario().steps();
        boolean listed = complaint.accounts().get(0).leads().stream()
                .anyMatch(lead ->
                        lead.step() == cue.step() && lead.action().text().equals(cue.intent()));
        return listed && cue.step() < steps.size() ? cue : Cue.of(cue.phase(), Event.NONE, cue.intent());
    }
}
