package showrunner.agents.orchestrator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.checks.expectations.Expectation;
import showrunner.checks.expectations.ExpectationSearch;
import showrunner.device.ActionKind;
import showrunner.execution.Replayer;
import showrunner.execution.Unplayable;
import showrunner.graph.learnt.WrittenStep;
import showrunner.language.Words;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Transition;

/** Plays a scenario from its preconditions to its last step: each from memory, or else by the {@link StepLoop}. */
public final class ScenarioRunner {
    private final PlaySession session;
    private final Scenario scenario;
    private final Phase phase;
    private final boolean written;
    private final StepLoop loop;
    private final List<RememberedPlay.Part> parts = new ArrayList<>();
    private final List<Event.Planned> plans = new ArrayList<>();
    private boolean remembering = true;

    /** For a scenario that the user wrote, whose steps may name secrets and ask for what cannot be undone. */
    public ScenarioRunner(PlaySession session, Scenario scenario, Phase phase) {
        this(session, scenario, phase, true);
    }

    private ScenarioRunner(PlaySession session, Scenario scenario, Phase phase, boolean written) {
        this.session = session;
        this.scenario = scenario;
        this.phase = phase;
        this.written = written;
        this.loop = new StepLoop(session, session.runContext().agents(scenario, session.play()), this::journal);
    }

    /** For steps that come from a tracker, a stranger's report or a model. */
    public static ScenarioRunner ofUntrusted(PlaySession session, Scenario scenario, Phase phase) {
        return new ScenarioRunner(session, scenario, phase, false);
    }

    /**
     * @return how it was played, to be remembered, as far as the first step in which the app crashed
     * @throws Unplayable if a step could not be played
     */
    public RememberedPlay play(RememberedPlay memory, Diversion diversion) {
        int first = scenario.preconditions().size();
        for (int i = 0; i < first; i++) {
            bringAbout(scenario.preconditions().get(i), memory.part(i));
        }
        for (int step = 0; step < scenario.steps().size(); step++) {
            playStep(step, memory.part(first + step), diversion);
            diversion.after(session, step);
        }
        return new RememberedPlay(parts);
    }

    /** What should hold after that step; after the last, also what the whole scenario expects. */
    public static List<String> expectations(Scenario scenario, int step) {
        boolean last = step == scenario.steps().size() - 1;
        return Stream.concat(
                        scenario.steps().get(step).expectations().stream(),
                        last ? scenario.expected().stream() : Stream.empty())
                .toList();
    }

    private void bringAbout(String precondition, Optional<RememberedPlay.Part> memory) {
        ActionContext context = context(phase == Phase.STORY ? Phase.PRECONDITION : phase, Event.NONE, precondition);
        int start = revive(context);
        boolean assumed = memory.filter(RememberedPlay.Part::assumed).isPresent()
                || play(new StepLoop.Task(precondition, true, "", context), memory, start)
                        .isPresent();
        if (assumed) {
            session.recorder().assume(precondition);
        }
        remember(assumed ? session.trace().size() : start, assumed);
    }

    private void playStep(int index, Optional<RememberedPlay.Part> memory, Diversion diversion) {
        Step step = scenario.steps().get(index);
        String next = index == scenario.steps().size() - 1
                ? ""
                : scenario.steps().get(index + 1).text();
        ActionContext context = context(phase, phase == Phase.STORY ? index : Event.NONE, step.text());
        var task = new StepLoop.Task(step.text(), false, next, context);
        revive(context);
        diversion.hint(session, index, false).ifPresent(hint -> follow(hint, task));
        int start = session.trace().size();
        Optional<String> trouble = play(task, memory, start);
        while (trouble.isPresent()) {
            String reason = trouble.get();
            follow(diversion.hint(session, index, true).orElseThrow(() -> stop(index, reason)), task);
            start = session.trace().size();
            trouble = loop.play(task, start);
        }
        // What the graph played stays with the graph, which checks more and can drop it.
        remember(session.learning().recalled(context.step()) ? session.trace().size() : start, false);
        List<String> expectations = expectations(scenario, index);
        if (phase == Phase.STORY || phase == Phase.SETUP) {
            new ExpectationSearch(session.executor()::trace, session.executor()::attempt, context)
                    .lookFor(expectations);
        }
        if (phase == Phase.STORY) {
            session.detection().stepEnded(session.trace(), start, index, expectations);
            session.runContext().journal().append(new Event.StepEnded(session.play(), index));
        } else if (phase == Phase.SETUP) {
            requireOfSetup(step, expectations, start);
        }
    }

    private Optional<String> play(StepLoop.Task task, Optional<RememberedPlay.Part> memory, int start) {
        plans.clear();
        if (memory.isEmpty() || !new StepRecall(session).play(memory.get(), task.context())) {
            ActionContext context = task.context();
            return written && context.phase() == Phase.STORY
                    ? session.learning()
                            .play(new WrittenStep(scenario, context.step()), context, () -> loop.play(task, start))
                    : loop.play(task, start);
        }
        memory.get()
                .plans()
                .forEach(plan -> journal(new Event.Planned(
                        session.play(), plan.step(), plan.subSteps(), plan.reason(), plan.knowledge())));
        return Optional.empty();
    }

    private void journal(Event.Planned plan) {
        plans.add(plan);
        session.runContext().journal().append(plan);
    }

    /** A crash is a finding, and the story goes on after it as a user would. Gives the size of the trace. */
    private int revive(ActionContext context) {
        if (session.trace().died()) {
            new Replayer(session.executor())
                    .make(Moves.of(ActionKind.RESTART), context.aside("Start the app again"), false);
        }
        return session.trace().size();
    }

    /** A crash may have cut the step short, and once it is fixed those moves would pass for the whole step. */
    private void remember(int start, boolean assumed) {
        remembering &= !session.trace().died();
        if (remembering) {
            parts.add(new RememberedPlay.Part(
                    session.trace().since(start).stream()
                            .filter(made -> made.verified() && !made.context().has(ActionContext.Flag.ASIDE))
                            .map(RememberedPlay.Remembered::of)
                            .toList(),
                    assumed,
                    List.copyOf(plans)));
        }
    }

    private void follow(String hint, StepLoop.Task step) {
        loop.play(
                        new StepLoop.Task(
                                hint, false, step.text(), step.context().writtenAs(hint)),
                        session.trace().size())
                .ifPresent(reason ->
                        session.note(Level.WARNING, "Could not follow the hint " + Words.quote(hint) + ". " + reason));
    }

    /** A setup that leaves the app in another state than it says has failed, and every story after it would mislead. */
    private void requireOfSetup(Step step, List<String> expectations, int start) {
        if (session.trace().since(start).stream().anyMatch(Transition::fatal)) {
            throw new Unplayable(RunStatus.ERROR, place(step) + ": the app crashed.");
        }
        for (String expectation : expectations) {
            if (Expectation.read(expectation).judge(session.trace()).suspicion().isPresent()) {
                throw new Unplayable(RunStatus.ERROR, place(step) + ": expected " + expectation);
            }
        }
    }

    private ActionContext context(Phase as, int step, String text) {
        ActionContext context = ActionContext.of(as, step, text);

        for (String name : written ? session.runContext().settings().secrets().unlistedIn(text) : List.<String>of()) {
            session.note(
                    Level.WARNING,
                    "${" + name + "} is typed as it is written, since " + name + " is not listed under \"secrets:\".");
        }
        return written ? context.writtenAs(text) : context;
    }

    private Unplayable stop(int index, String reason) {
        Journal journal = session.runContext().journal();
        Step step = scenario.steps().get(index);
        ScreenRef screen = journal.store(session.view().screen());
        if (phase == Phase.STORY && written) {
            session.recorder().stepStopped(index, reason, screen);
            session.detection().remark("The step " + Words.quote(step.text()) + " could not be played. " + reason);
        }
        return new Unplayable(
                RunStatus.INCOMPLETE,
                place(step) + ": could not play \"" + step.text() + "\" on the screen "
                        + Words.quote(session.view().name()) + ".\n" + reason + " Screenshot: "
                        + journal.picture(screen));
    }

    private String place(Step step) {
        return scenario.origin() + (step.line() > 0 ? ":" + step.line() : "");
    }
}
