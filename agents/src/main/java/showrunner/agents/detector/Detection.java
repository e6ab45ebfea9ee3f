package showrunner.agents.detector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.agents.checks.Check;
import showrunner.agents.checks.Expectation;
import showrunner.agents.checks.OracleCheck;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Cue;
import showrunner.agents.stage.Take;
import showrunner.agents.words.Words;
import showrunner.device.ActionKind;
import showrunner.graph.Knowledge;
import showrunner.graph.OracleQuery;
import showrunner.graph.Oracles;
import showrunner.reports.evidence.Citation;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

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

    private record Pending(Take take, int action, String step, Oracles oracles) {}

    private final int play;
    private final Scenario scenario;
    private final Sources sources;
    private final Consumer<Event> journal;
    private final List<Sighting> sightings = new ArrayList<>();
    private final SideLane lane = new SideLane();
    private @Nullable Pending pending;
    private int lastAction;

    public Detection(int play, Scenario scenario, Sources sources, Consumer<Event> journal) {
        this.play = play;
        this.scenario = scenario;
        this.sources = sources;
        this.journal = journal;
    }

    /** Judges the take's last beat, which has that number in the journal. */
    public void acted(Take take, int action) {
        Beat beat = take.last();
        lastAction = action;
        if (beat.cue().phase() == Phase.SETUP && !beat.fatal()) {
            return;
        }
        sources.checks().inspect(take).forEach(suspicion -> raise(new Sighting(suspicion, take, action)));
        // An action that had to be waited for is judged by what the wait brought.
        if (beat.kind() != ActionKind.WAIT || !beat.cue().allows(Cue.Leeway.ASIDE)) {
            release(List.of());
        }
        int step = beat.cue().phase() == Phase.STORY ? beat.cue().step() : Event.NONE;
        String text = step >= 0 && step < scenario.steps().size()
                ? scenario.steps().get(step).text()
                : "";
        pending = new Pending(take, action, text, oracles(beat, step, text));
    }

    /**
     * Checks what the scenario expects after a step.
     *
     * @param start the size that the take had when the step began
     */
    public void stepEnded(Take take, int start, List<String> expectations) {
        if (take.size() == 0) {
            return;
        }
        boolean died = take.since(Math.min(start, take.size())).stream().anyMatch(Beat::fatal);
        for (String expectation : died ? List.<String>of() : expectations) {
            Expectation.Result result = Expectation.read(expectation).judge(take);
            result.suspicion().ifPresent(suspicion -> raise(new Sighting(suspicion, take, lastAction)));
            if (!result.checked() && sources.model() == null) {
                note(Level.INFO, "Not checked, since it takes a model to judge: " + Words.quote(expectation));
            }
        }
        Pending last = pending;
        if (last != null && !died) {
            OracleCheck.inspect(take, last.oracles())
                    .forEach(suspicion -> raise(new Sighting(suspicion, take, lastAction)));
        } else if (last == null && !expectations.isEmpty()) {
            pending = new Pending(take, lastAction, "", Oracles.NONE);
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

    private Oracles oracles(Beat beat, int step, String text) {
        if (beat.fatal() || beat.missed()) {
            return Oracles.NONE;
        }
        List<String> history = Stream.concat(
                        scenario.preconditions().stream(),
                        scenario.steps().stream().limit(Math.max(0, step)).map(Step::text))
                .toList();
        return sources.knowledge()
                .oracles(new OracleQuery(
                        text, beat.move().sentence(), beat.after().texts(), history, ORACLES));
    }

    private void release(List<String> expectations) {
        Pending due = pending;
        pending = null;
        if (due == null) {
            return;
        }
        ModelDetector model = sources.model();
        Beat beat = due.take().last();
        List<Citation> oracles = ModelDetector.cite(due.oracles().expected());
        boolean nothingNew = beat.missed()
                || (!beat.changed()
                        && beat.after().readable()
                        && beat.move().action().at() == null);
        if (model == null || beat.fatal() || (nothingNew && expectations.isEmpty())) {
            journal.accept(new Event.Judged(play, due.action(), oracles, ""));
            return;
        }
        lane.submit(() -> {
            List<String> raised = sightings().stream()
                    .map(sighting -> sighting.suspicion().wording().summary())
                    .toList();
            List<String> rejections = sources.rejections().apply(beat.after().id());
            var judgement =
                    model.judge(due.take(), new Brief(due.step(), expectations, due.oracles(), rejections, raised));
            journal.accept(new Event.Judged(play, due.action(), oracles, judgement.remark()));
            judgement.refuted().forEach(line -> note(Level.DETAIL, line));
            judgement.suspicions().forEach(suspicion -> raise(new Sighting(suspicion, due.take(), due.action())));
        });
    }

    private void note(Level level, String text) {
        journal.accept(new Event.Noted(play, level, text));
    }
}
