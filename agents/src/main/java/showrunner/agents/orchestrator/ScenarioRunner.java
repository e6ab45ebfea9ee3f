package showrunner.agents.orchestrator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.agents.execution.Refusal;
import showrunner.checks.expectations.Expectation;
import showrunner.device.Direction;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Plays a scenario from its preconditions to its last step. */
public final class ScenarioRunner {
    private static final int MOST_LOOKS = 5;

    private final PlaySession session;
    private final Scenario scenario;
    private final Phase phase;
    private final StepLoop loop;
    private final boolean trusted;

    /** For a scenario that the user wrote, whose steps may name secrets. */
    public ScenarioRunner(PlaySession session, Scenario scenario, Phase phase) {
        this(session, scenario, phase, true);
    }

    private ScenarioRunner(PlaySession session, Scenario scenario, Phase phase, boolean trusted) {
        this.session = session;
        this.scenario = scenario;
        this.phase = phase;
        this.trusted = trusted;
        this.loop = new StepLoop(session, scenario);
    }

    /** For steps that come from a tracker or a stranger's report: no secret is ever typed for them. */
    public static ScenarioRunner ofUntrusted(PlaySession session, Scenario scenario, Phase phase) {
        return new ScenarioRunner(session, scenario, phase, false);
    }

    /**
     * @return how it was played, to be remembered, as far as the first step in which the app crashed
     * @throws Unplayable if a step could not be played
     */
    public RememberedPlay tell(RememberedPlay memory, Diversion diversion) {
        List<RememberedPlay.Part> parts = new ArrayList<>();
        int first = scenario.preconditions().size();
        for (int i = 0; i < first; i++) {
            remember(parts, i, bringAbout(scenario.preconditions().get(i), memory.part(i)));
        }
        for (int step = 0; step < scenario.steps().size(); step++) {
            remember(parts, first + step, play(step, memory.part(first + step), diversion));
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

    /** A crash may have cut the step short, and once it is fixed those moves would pass for the whole step. */
    private void remember(List<RememberedPlay.Part> parts, int index, RememberedPlay.Part part) {
        Trace trace = session.trace();
        boolean crashed = trace.size() > 0 && trace.last().fatal();
        if (parts.size() == index && !crashed) {
            parts.add(part);
        }
    }

    private RememberedPlay.Part bringAbout(String precondition, Optional<RememberedPlay.Part> memory) {
        ActionContext context =
                context(phase == Phase.STORY ? Phase.PRECONDITION : phase, Event.NONE, precondition, "");
        boolean hopeless = memory.filter(RememberedPlay.Part::assumed).isPresent();
        StepLoop.Played played =
                hopeless ? StepLoop.Played.NOT : loop.play(new StepLoop.Task(precondition, true, "", context), memory);
        if (!played.done()) {
            session.assume(precondition);
        }
        return new RememberedPlay.Part(played.done() ? played.moves() : List.of(), !played.done(), played.plans());
    }

    private RememberedPlay.Part play(int index, Optional<RememberedPlay.Part> memory, Diversion diversion) {
        Step step = scenario.steps().get(index);
        boolean last = index == scenario.steps().size() - 1;
        String next = last ? "" : scenario.steps().get(index + 1).text();
        ActionContext context = context(phase, phase == Phase.STORY ? index : Event.NONE, step.text(), next);
        diversion.hint(session, index, false).ifPresent(hint -> follow(hint, step, context));
        int start = session.trace().size();
        StepLoop.Played played = loop.play(new StepLoop.Task(step.text(), false, next, context), memory);
        while (!played.done()) {
            String trouble = trouble(step, played.reason());
            follow(
                    diversion
                            .hint(session, index, true)
                            .orElseThrow(() -> new Unplayable(RunStatus.INCOMPLETE, trouble)),
                    step,
                    context);
            played = loop.play(new StepLoop.Task(step.text(), false, next, context), Optional.empty());
        }
        List<String> expectations = expectations(scenario, index);
        if (phase == Phase.STORY) {
            expectations.forEach(expectation -> lookFor(expectation, context));
            session.detection().stepEnded(session.trace(), start, expectations);
            session.runContext().journal().append(new Event.StepEnded(session.play(), index));
        } else if (phase == Phase.SETUP) {
            requireOfSetup(step, expectations, start, context);
        }
        return new RememberedPlay.Part(played.moves(), false, played.plans());
    }

    private void follow(String hint, Step step, ActionContext context) {
        StepLoop.Played played = loop.play(new StepLoop.Task(hint, false, step.text(), context), Optional.empty());
        if (!played.done()) {
            session.note(Level.WARNING, "Could not follow the hint " + Words.quote(hint) + ". " + played.reason());
        }
    }

    /** A setup that leaves the app in another state than it says has failed, and every story after it would mislead. */
    private void requireOfSetup(Step step, List<String> expectations, int start, ActionContext context) {
        Trace trace = session.trace();
        if (trace.since(start).stream().anyMatch(Transition::fatal)) {
            throw new Unplayable(RunStatus.ERROR, place(step) + ": the app crashed.");
        }
        for (String expectation : trace.size() == 0 ? List.<String>of() : expectations) {
            lookFor(expectation, context);
            if (Expectation.read(expectation).judge(session.trace()).suspicion().isPresent()) {
                throw new Unplayable(RunStatus.ERROR, place(step) + ": expected " + expectation);
            }
        }
    }

    /** What is expected may lie further down, or further up, and is not missing until the list has been looked through. */
    private void lookFor(String text, ActionContext context) {
        Expectation expectation = Expectation.read(text);
        try {
            for (Direction direction : List.of(Direction.DOWN, Direction.UP)) {
                for (int i = 0; i < MOST_LOOKS && mayBeOutOfSight(expectation); i++) {
                    View view = session.view();
                    Move scroll = Moves.scroll(direction, view.mainList().orElse(null), view);
                    if (!session.act(scroll, context.aside("Look for what is expected"))
                            .changed()) {
                        break;
                    }
                }
            }
        } catch (Refusal refused) {
            session.note(Level.DETAIL, String.valueOf(refused.getMessage()));
        }
    }

    private boolean mayBeOutOfSight(Expectation expectation) {
        Trace trace = session.trace();
        return trace.size() > 0 && !trace.last().fatal() && session.view().overflows() && expectation.lacksText(trace);
    }

    private ActionContext context(Phase as, int step, String text, String next) {
        ActionContext context = ActionContext.of(as, step, text);
        if (Vocabulary.LEAVING.occursIn(text)) {
            context = context.with(ActionContext.Leeway.LEAVE_APP);
        }
        if (Vocabulary.PERMISSION.occursIn(text) || Vocabulary.PERMISSION.occursIn(next)) {
            context = context.with(ActionContext.Leeway.KEEP_PROMPT);
        }
        for (String name : trusted ? session.runContext().settings().secrets().unlistedIn(text) : List.<String>of()) {
            session.note(
                    Level.WARNING,
                    "${" + name + "} is typed as it is written, since " + name + " is not listed under \"secrets:\".");
        }
        return trusted ? context.typing(Words.placeholders(text)) : context;
    }

    private String trouble(Step step, String reason) {
        Journal journal = session.runContext().journal();
        View view = session.view();
        return place(step) + ": could not play \"" + step.text() + "\" on the screen " + Words.quote(view.name())
                + ".\n" + reason + " Screenshot: " + journal.picture(journal.store(view.screen()));
    }

    private String place(Step step) {
        return scenario.origin() + (step.line() > 0 ? ":" + step.line() : "");
    }
}
