package showrunner.agents.revisit;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.agents.confirm.BugReplay;
import showrunner.agents.confirm.Examination;
import showrunner.agents.detector.Detection;
import showrunner.agents.detector.Sceptic;
import showrunner.agents.detector.Sighting;
import showrunner.agents.orchestrator.Agents;
import showrunner.agents.orchestrator.RunContext;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.checks.Suspicion;
import showrunner.checks.findings.FindingIds;
import showrunner.controls.matching.ReadBack;
import showrunner.device.ActionKind;
import showrunner.device.DeviceInfo;
import showrunner.device.Observation;
import showrunner.prompts.BudgetExceededException;
import showrunner.prompts.ModelException;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Judges the actions of an earlier run again, from its journal. They are copied into the new run's, for its report. */
public final class Rejudging {
    private final Run run;
    private final RunContext runContext;
    private final Journal journal;

    public Rejudging(Run run, RunContext runContext) {
        this.run = run;
        this.runContext = runContext;
        this.journal = runContext.journal();
    }

    public void judge() {
        String halted = null;
        for (Play play : run.plays()) {
            int number = runContext.nextPlay();
            DeviceInfo device = play.start().device();
            ScreenRef first = play.start().first();
            journal.append(
                    new Event.ScenarioStarted(number, play.scenario(), device, first == null ? null : copy(first)));
            Event.ScenarioEnded ending = new Event.ScenarioEnded(number, play.status(), play.reason());
            try {
                if (halted != null) {
                    ending = new Event.ScenarioEnded(number, RunStatus.SKIPPED, halted);
                } else if (device != null) {
                    judge(play, number, device);
                }
            } catch (UnusableAnswerException e) {
                ending = new Event.ScenarioEnded(number, RunStatus.INCOMPLETE, String.valueOf(e.getMessage()));
            } catch (ModelException e) {
                halted = String.valueOf(e.getMessage());
                RunStatus status = e instanceof BudgetExceededException ? RunStatus.SKIPPED : RunStatus.ERROR;
                ending = new Event.ScenarioEnded(number, status, halted);
            }
            journal.append(ending);
        }
    }

    private void judge(Play play, int number, DeviceInfo device) {
        Agents agents = runContext.agents(play.scenario(), number);
        try (Detection detection = runContext.detection(number, play.scenario(), device, agents.detector())) {
            int written = 0;
            try {
                show(play, number, detection);
                for (Sighting sighting : detection.sightings()) {
                    write(examine(sighting, play, agents.sceptic()), play, number, device);
                    written++;
                }
            } catch (ModelException e) {
                detection.sightings().stream()
                        .skip(written)
                        .forEach(sighting -> write(examine(sighting, play, null), play, number, device));
                throw e;
            }
        }
    }

    private void show(Play play, int number, Detection detection) {
        List<Event.Acted> actions = play.actions();
        Trace trace = Trace.EMPTY;
        int stepStart = 0;
        for (Event event : play.events()) {
            if (event instanceof Event.Acted acted) {
                Transition transition = transition(acted, actions);
                trace = (follows(trace, transition) ? trace : Trace.EMPTY).plus(transition);
                journal.append(copy(acted, number));
                detection.acted(trace, acted.number());
            } else if (event instanceof Event.StepEnded ended) {
                detection.stepEnded(
                        trace, stepStart, ended.step(), ScenarioRunner.expectations(play.scenario(), ended.step()));
                journal.append(new Event.StepEnded(number, ended.step()));
                stepStart = trace.size();
            }
        }
        detection.finish();
    }

    private void write(Examination found, Play play, int number, DeviceInfo device) {
        List<String> assumed = play.events().stream()
                .flatMap(event -> event instanceof Event.Assumed it ? Stream.of(it.precondition()) : Stream.empty())
                .toList();
        // The journal of a rejudging does not say when its actions were made.
        Instant played = run.start()
                .filter(start -> !start.command().equals("rejudge"))
                .map(Event.RunStarted::at)
                .orElse(Instant.MIN);
        runContext.writer(played).write(found, number, play.scenario(), device, assumed);
    }

    /** With no device nothing can be played again, but what the earlier run confirmed stays confirmed. */
    private static Examination examine(Sighting sighting, Play play, @Nullable Sceptic sceptic) {
        Suspicion suspicion = sighting.suspicion();
        boolean confirmed = play.findings().stream()
                .anyMatch(finding -> finding.confirmed() && FindingIds.same(finding, suspicion));
        return new Examination(
                sighting,
                suspicion,
                sighting.trace(),
                confirmed ? BugReplay.Outcome.STILL_THERE : null,
                sceptic == null || !Sceptic.concerns(suspicion)
                        ? null
                        : sceptic.rule(suspicion, sighting.trace(), List.of(), null));
    }

    /** A journal does not say when the app was started afresh, but the screens do. */
    private static boolean follows(Trace trace, Transition next) {
        if (trace.size() == 0) {
            return true;
        }
        Transition last = trace.last();
        boolean setUp = last.context().phase() == Phase.SETUP && next.context().phase() != Phase.SETUP;
        return !setUp && (last.fatal() || last.after().id().equals(next.before().id()));
    }

    private Transition transition(Event.Acted acted, List<Event.Acted> all) {
        ActionContext context = ActionContext.of(acted.phase(), acted.step(), acted.intent());
        // Of the moves for one sub-step, all but the last only lead up to it.
        boolean leading = all.stream()
                .anyMatch(next -> next.number() == acted.number() + 1
                        && next.step() == acted.step()
                        && next.intent().equals(acted.intent()));
        if (acted.move().action().kind() == ActionKind.WAIT) {
            context = context.aside(acted.intent());
        } else if (leading) {
            context = context.with(ActionContext.Flag.SEARCHING);
        }
        var seen = new Observation(
                run.screen(acted.after()),
                acted.between().stream().map(run::screen).toList(),
                acted.events(),
                acted.stable());
        Transition transition = Transition.of(context, acted.move(), View.of(run.screen(acted.before())), seen);
        return transition.doubted(ReadBack.doubt(transition));
    }

    private Event.Acted copy(Event.Acted acted, int play) {
        return new Event.Acted(
                play,
                acted.number(),
                acted.phase(),
                acted.step(),
                acted.intent(),
                acted.move(),
                copy(acted.before()),
                copy(acted.after()),
                acted.between().stream().map(this::copy).toList(),
                acted.events(),
                acted.stable(),
                acted.remembered());
    }

    private ScreenRef copy(ScreenRef screen) {
        return journal.store(run.screen(screen));
    }
}
