package showrunner.agents.detector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.checks.Check;
import showrunner.checks.expectations.Expectation;
import showrunner.device.ActionKind;
import showrunner.graph.Knowledge;
import showrunner.graph.OracleQuery;
import showrunner.graph.Oracles;
import showrunner.language.Words;
import showrunner.reports.evidence.Citation;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/**
 * The judging of one play. The checks run at once. A model judges on a thread of its own, alongside the playing and
 * one action behind it, so that it can be told when an action was its step's last.
 */
public final class Detection implements AutoCloseable {
    private static final int ORACLES = 3;

    /**
     * What the judging draws on.
     *
     * @param rejections gives reviewers' reasons by screen id
     */
    public record Sources(
            Check checks,
            @Nullable ModelDetector model,
            Knowledge knowledge,
            Function<String, List<String>> rejections) {}

    private record Pending(Trace trace, int action, String step, Oracles oracles) {}

    private final int play;
    private final Scenario scenario;
    private final Sources sources;
    private final Consumer<Event> journal;
    private final List<Sighting> sightings = new ArrayList<>();
    private final BackgroundQueue lane = new BackgroundQueue();
    private @Nullable Pending pending;
    private int lastAction;

    public Detection(int play, Scenario scenario, Sources sources, Consumer<Event> journal) {
        this.play = play;
        this.scenario = scenario;
        this.sources = sources;
        this.journal = journal;
    }

    /** Judges the trace's last transition, which has that number in the journal. */
    public void acted(Trace trace, int action) {
        Transition transition = trace.last();
        lastAction = action;
        if (transition.context().phase() == Phase.SETUP && !transition.fatal()) {
            return;
        }
        sources.checks().inspect(trace).forEach(suspicion -> raise(new Sighting(suspicion, trace, action)));
        // An action that had to be waited for is judged by what the wait brought.
        if (transition.kind() != ActionKind.WAIT || !transition.context().allows(ActionContext.Leeway.ASIDE)) {
            release(List.of());
        }
        int step = transition.context().phase() == Phase.STORY
                ? transition.context().step()
                : Event.NONE;
        String text = step >= 0 && step < scenario.steps().size()
                ? scenario.steps().get(step).text()
                : "";
        pending = new Pending(trace, action, text, oracles(transition, step, text));
    }

    /**
     * Checks what the scenario expects after a step.
     *
     * @param start the size that the trace had when the step began
     */
    public void stepEnded(Trace trace, int start, List<String> expectations) {
        if (trace.size() == 0) {
            return;
        }
        boolean died = trace.since(Math.min(start, trace.size())).stream().anyMatch(Transition::fatal);
        for (String expectation : died ? List.<String>of() : expectations) {
            Expectation.Result result = Expectation.read(expectation).judge(trace);
            result.suspicion().ifPresent(suspicion -> raise(new Sighting(suspicion, trace, lastAction)));
            if (!result.checked() && sources.model() == null) {
                note(Level.INFO, "Not checked, since it takes a model to judge: " + Words.quote(expectation));
            }
        }
        Pending last = pending;
        if (last != null && !died) {
            OracleCheck.inspect(trace, last.oracles())
                    .forEach(suspicion -> raise(new Sighting(suspicion, trace, lastAction)));
        } else if (last == null && !expectations.isEmpty()) {
            pending = new Pending(trace, lastAction, "", Oracles.NONE);
        }
        release(died ? List.of() : expectations);
    }

    /** Adds a suspicion that came from elsewhere, such as a tester's flag. */
    public synchronized void raise(Sighting sighting) {
        if (sightings.stream().noneMatch(sighting::repeats)) {
            sightings.add(sighting);
            note(Level.DETAIL, "Suspected: " + sighting.suspicion().wording().summary());
        }
    }

    /** Waits for the model to catch up, and throws what stopped it, if anything did. */
    public void finish() {
        release(List.of());
        lane.await();
    }

    /** In the order in which they arose. */
    public synchronized List<Sighting> sightings() {
        return List.copyOf(sightings);
    }

    @Override
    public void close() {
        lane.close();
    }

    private Oracles oracles(Transition transition, int step, String text) {
        if (transition.fatal() || transition.missed()) {
            return Oracles.NONE;
        }
        List<String> history = Stream.concat(
                        scenario.preconditions().stream(),
                        scenario.steps().stream().limit(Math.max(0, step)).map(Step::text))
                .toList();
        return sources.knowledge()
                .oracles(new OracleQuery(
                        text, transition.move().sentence(), transition.after().texts(), history, ORACLES));
    }

    private void release(List<String> expectations) {
        Pending due = pending;
        pending = null;
        if (due == null) {
            return;
        }
        ModelDetector model = sources.model();
        Transition transition = due.trace().last();
        List<Citation> oracles = ModelDetector.cite(due.oracles().expected());
        boolean nothingNew = transition.missed()
                || (!transition.changed()
                        && transition.after().readable()
                        && transition.move().action().at() == null);
        if (model == null || transition.fatal() || (nothingNew && expectations.isEmpty())) {
            journal.accept(new Event.Judged(play, due.action(), oracles, ""));
            return;
        }
        lane.submit(() -> {
            List<String> raised = sightings().stream()
                    .map(sighting -> sighting.suspicion().wording().summary())
                    .toList();
            List<String> rejections =
                    sources.rejections().apply(transition.after().id());
            var judgement =
                    model.judge(due.trace(), new Brief(due.step(), expectations, due.oracles(), rejections, raised));
            journal.accept(new Event.Judged(play, due.action(), oracles, judgement.remark()));
            judgement.refuted().forEach(line -> note(Level.DETAIL, line));
            judgement.suspicions().forEach(suspicion -> raise(new Sighting(suspicion, due.trace(), due.action())));
        });
    }

    private void note(Level level, String text) {
        journal.accept(new Event.Noted(play, level, text));
    }
}
