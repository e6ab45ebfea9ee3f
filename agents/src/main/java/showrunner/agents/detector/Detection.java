package showrunner.agents.detector;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import showrunner.agents.dialogue.HistoryText;
import showrunner.checks.Check;
import showrunner.checks.DeviceLacks;
import showrunner.checks.expectations.Expectation;
import showrunner.checks.expectations.ExpectationSearch;
import showrunner.device.ActionKind;
import showrunner.graph.Knowledge;
import showrunner.graph.Oracles;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.scenarios.Scenario;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/**
 * The judging of one play. The checks run after each action. The Detector is given a step's actions together, and
 * judges on a thread of its own while the next step is played.
 */
public final class Detection implements AutoCloseable {
    private static final int MOST_IN_A_BATCH = 6;

    /** @param rejections gives reviewers' reasons by screen id */
    public record Sources(
            Check checks, Detector detector, Knowledge knowledge, Function<String, List<String>> rejections) {}

    private final int play;
    private final Scenario scenario;
    private final Sources sources;
    private final Consumer<Event> journal;
    private final Sightings sightings = new Sightings();
    private final BackgroundQueue queue = new BackgroundQueue();
    private final List<Transition> batch = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private Trace latest = Trace.EMPTY;
    private int lastAction;

    public Detection(int play, Scenario scenario, Sources sources, Consumer<Event> journal) {
        this.play = play;
        this.scenario = scenario;
        this.sources = sources;
        this.journal = journal;
    }

    /** Takes in the trace's last transition, which has that number in the journal. */
    public void acted(Trace trace, int action) {
        Transition transition = trace.last();
        if (!batch.isEmpty() && !continuesBatch(trace)) {
            release(Event.NONE, Map.of());
        }
        latest = trace;
        lastAction = action;
        if (transition.context().phase() != Phase.SETUP || transition.fatal()) {
            sources.checks().inspect(trace).forEach(suspicion -> raise(new Sighting(suspicion, trace, action)));
            batch.add(transition);
        }
    }

    /** Tells the Detector something about the actions that it has yet to judge. */
    public void remark(String text) {
        remarks.add(text);
        note(text);
    }

    /**
     * Gives each of the step's expectations its outcome: a rule's where one understands it, else the Detector's.
     *
     * @param start the size that the trace had when the step began
     */
    public void stepEnded(Trace trace, int start, int step, List<String> expectations) {
        boolean died = trace.since(Math.min(start, trace.size())).stream().anyMatch(Transition::fatal);
        Map<String, String> open = new LinkedHashMap<>();
        for (String text : expectations) {
            if (died || trace.size() == 0) {
                checked(
                        step,
                        text,
                        ExpectationOutcome.UNCHECKED,
                        died ? "The app crashed or froze in this step." : "No screen was recorded for this step.");
                continue;
            }
            Expectation.Result result = Expectation.read(text).judge(trace);
            Optional<String> lack = result.suspicion().flatMap(suspicion -> DeviceLacks.behind(trace));
            if (lack.isPresent()) {
                checked(step, text, ExpectationOutcome.UNCHECKED, "The device lacks " + lack.get() + ".");
                continue;
            }

            Trace played = ExpectationSearch.without(trace);
            int action = lastAction - (trace.size() - played.size());
            result.suspicion().ifPresent(suspicion -> raise(new Sighting(suspicion, played, action)));
            if (result.outcome() == ExpectationOutcome.UNCHECKED) {
                open.put(text, result.evidence());
            } else {
                checked(step, text, result.outcome(), result.evidence());
            }
        }
        latest = batch.isEmpty() ? trace : latest;
        if (!open.isEmpty() || !remarks.isEmpty() || !onlyTyped()) {
            release(step, open);
        }
    }

    /** Adds a suspicion that came from elsewhere, such as a tester's flag. */
    public void raise(Sighting sighting) {
        Optional<String> lack = DeviceLacks.behind(sighting.trace());
        if (lack.isPresent()) {
            String text = "Not held against the app, since the device lacks " + lack.get() + ": "
                    + sighting.suspicion().wording().summary();
            journal.accept(new Event.Noted(play, Level.INFO, text));
        } else if (sightings.add(sighting)) {
            note("Suspected: " + sighting.suspicion().wording().summary());
        }
    }

    /** Waits for the Detector to catch up, and throws what stopped it, if anything did. */
    public void finish() {
        release(Event.NONE, Map.of());
        queue.await();
    }

    /** In the order in which they arose. */
    public List<Sighting> sightings() {
        return sightings.list();
    }

    /** What the play went on to do after a sighting, if the app was not started afresh in between. */
    public List<Transition> since(Sighting sighting) {
        int size = sighting.trace().size();
        return latest.size() - size == lastAction - sighting.action() && latest.size() > size
                ? latest.since(size)
                : List.of();
    }

    @Override
    public void close() {
        queue.close();
    }

    /** An action that had to be waited for is judged by what the wait brought. */
    private boolean continuesBatch(Trace trace) {
        ActionContext earlier = latest.last().context();
        ActionContext now = trace.last().context();
        return trace.size() == latest.size() + 1
                && !latest.died()
                && earlier.phase() == now.phase()
                && (earlier.step() == now.step() || onlyTyped())
                && (batch.size() < MOST_IN_A_BATCH || trace.last().kind() == ActionKind.WAIT);
    }

    /** Text that was read back and changed nothing else is judged with the actions that follow it. */
    private boolean onlyTyped() {
        return batch.stream()
                .allMatch(made -> made.kind() == ActionKind.INPUT && made.verified() && !HistoryText.showsNews(made));
    }

    /** @param open the expectations that are left for the Detector, each with why no rule could judge it */
    private void release(int step, Map<String, String> open) {
        List<Transition> due = List.copyOf(batch);
        List<String> told = List.copyOf(remarks);
        batch.clear();
        remarks.clear();
        if (latest.size() == 0 || (due.isEmpty() && open.isEmpty() && told.isEmpty())) {
            return;
        }
        Trace trace = latest;
        int action = lastAction;
        var lookup = new OracleLookup(scenario, sources.knowledge());
        Runnable job = () -> {
            List<Oracles> oracles = lookup.forLatest(due.size(), trace);
            var brief = new Brief(
                    trace.size() - Math.max(1, due.size()),
                    step == Event.NONE
                            ? lookup.stepOf(trace.last())
                            : scenario.steps().get(step).text(),
                    List.copyOf(open.keySet()),
                    OracleLookup.best(oracles),
                    told,
                    sources.rejections().apply(trace.last().after().id()),
                    // What the checks see while the model is still judging must not change its question.
                    sightings.upTo(action));
            rule(step, open, judge(trace, action, oracles, brief), trace);
        };
        // Neither a model nor a graph that is still starting holds up the next step.
        if (sources.detector() instanceof BuiltinDetector && Knowledge.NONE.equals(sources.knowledge())) {
            job.run();
        } else {
            queue.submit(job);
        }
    }

    private void rule(int step, Map<String, String> open, Judgement judgement, Trace trace) {
        Optional<String> lack = DeviceLacks.behind(trace);
        open.forEach((text, why) -> {
            Judgement.ExpectationRuling ruling = judgement.rulings().stream()
                    .filter(given -> given.expectation().equals(text))
                    .findFirst()
                    .orElseGet(() -> new Judgement.ExpectationRuling(text, ExpectationOutcome.UNCHECKED, why));
            if (ruling.outcome() == ExpectationOutcome.BROKEN && lack.isPresent()) {
                checked(step, text, ExpectationOutcome.UNCHECKED, "The device lacks " + lack.get() + ".");
            } else {
                checked(step, text, ruling.outcome(), ruling.evidence());
            }
        });
    }

    private Judgement judge(Trace trace, int action, List<Oracles> due, Brief brief) {
        // A crash needs no judge, but the actions before it do.
        Trace sound = trace.died() ? trace.upTo(trace.size() - 1) : trace;
        Judgement judgement =
                sound.size() > brief.from() ? sources.detector().judge(sound, brief) : Judgement.of(sound, List.of());
        for (int i = 0; i < due.size(); i++) {
            String remark = i == due.size() - 1 ? judgement.remark() : "";
            journal.accept(new Event.Judged(
                    play,
                    action - due.size() + 1 + i,
                    ModelDetector.cite(due.get(i).expected()),
                    remark));
        }
        judgement.notes().forEach(this::note);
        judgement.withdrawn().stream()
                .filter(sightings::withdraw)
                .forEach(gone -> note("Withdrawn: " + gone.wording().summary()));
        for (Judgement.Fault fault : judgement.faults()) {
            int later = trace.size() - 1 - Math.max(0, fault.index());
            raise(new Sighting(fault.suspicion(), Judgement.Fault.leadingTo(fault.index(), trace), action - later));
        }
        return judgement;
    }

    private void checked(int step, String text, ExpectationOutcome outcome, String evidence) {
        journal.accept(new Event.Checked(play, step, text, outcome, evidence));
    }

    private void note(String text) {
        journal.accept(new Event.Noted(play, Level.DETAIL, text));
    }
}
