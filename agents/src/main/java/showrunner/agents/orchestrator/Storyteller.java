package showrunner.agents.orchestrator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.agents.checks.Expectation;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Cue;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Refusal;
import showrunner.agents.stage.Secrets;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.agents.words.Vocabulary;
import showrunner.agents.words.Words;
import showrunner.device.Direction;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

/** Plays a scenario from its preconditions to its last step. */
public final class Storyteller {
    private static final int MOST_LOOKS = 5;

    private final Performance performance;
    private final Scenario scenario;
    private final Phase phase;
    private final StepLoop loop;
    private final boolean trusted;

    /** For a scenario that the user wrote, whose steps may name secrets. */
    public Storyteller(Performance performance, Scenario scenario, Phase phase) {
        this(performance, scenario, phase, true);
    }

    private Storyteller(Performance performance, Scenario scenario, Phase phase, boolean trusted) {
        this.performance = performance;
        this.scenario = scenario;
        this.phase = phase;
        this.trusted = trusted;
        this.loop = new StepLoop(performance, scenario);
    }

    /** For steps that come from a tracker or a stranger's report: no secret is ever typed for them. */
    public static Storyteller ofUntrusted(Performance performance, Scenario scenario, Phase phase) {
        return new Storyteller(performance, scenario, phase, false);
    }

    /**
     * @return how it was played, to be remembered, as far as the first step in which the app crashed
     * @throws Unplayable if a step could not be played
     */
    public Recollection tell(Recollection memory, Diversion diversion) {
        List<Recollection.Part> parts = new ArrayList<>();
        int first = scenario.preconditions().size();
        for (int i = 0; i < first; i++) {
            remember(parts, i, bringAbout(scenario.preconditions().get(i), memory.part(i)));
        }
        for (int step = 0; step < scenario.steps().size(); step++) {
            remember(parts, first + step, play(step, memory.part(first + step), diversion));
            diversion.after(performance, step);
        }
        return new Recollection(parts);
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
    private void remember(List<Recollection.Part> parts, int index, Recollection.Part part) {
        Take take = performance.take();
        boolean crashed = take.size() > 0 && take.last().fatal();
        if (parts.size() == index && !crashed) {
            parts.add(part);
        }
    }

    private Recollection.Part bringAbout(String precondition, Optional<Recollection.Part> memory) {
        Cue cue = cue(phase == Phase.STORY ? Phase.PRECONDITION : phase, Event.NONE, precondition, "");
        boolean hopeless = memory.filter(Recollection.Part::assumed).isPresent();
        StepLoop.Played played =
                hopeless ? StepLoop.Played.NOT : loop.play(new StepLoop.Task(precondition, true, "", cue), memory);
        if (!played.done()) {
            performance.assume(precondition);
        }
        return new Recollection.Part(played.done() ? played.moves() : List.of(), !played.done());
    }

    private Recollection.Part play(int index, Optional<Recollection.Part> memory, Diversion diversion) {
        Step step = scenario.steps().get(index);
        boolean last = index == scenario.steps().size() - 1;
        String next = last ? "" : scenario.steps().get(index + 1).text();
        Cue cue = cue(phase, phase == Phase.STORY ? index : Event.NONE, step.text(), next);
        diversion.hint(performance, index, false).ifPresent(hint -> follow(hint, step, cue));
        int start = performance.take().size();
        StepLoop.Played played = loop.play(new StepLoop.Task(step.text(), false, next, cue), memory);
        while (!played.done()) {
            String trouble = trouble(step, played.reason());
            follow(
                    diversion
                            .hint(performance, index, true)
                            .orElseThrow(() -> new Unplayable(RunStatus.INCOMPLETE, trouble)),
                    step,
                    cue);
            played = loop.play(new StepLoop.Task(step.text(), false, next, cue), Optional.empty());
        }
        List<String> expectations = expectations(scenario, index);
        if (phase == Phase.STORY) {
            expectations.forEach(expectation -> lookFor(expectation, cue));
            performance.detection().stepEnded(performance.take(), start, expectations);
            performance.production().journal().append(new Event.StepEnded(performance.play(), index));
        } else if (phase == Phase.SETUP) {
            requireOfSetup(step, expectations, start, cue);
        }
        return new Recollection.Part(played.moves(), false);
    }

    private void follow(String hint, Step step, Cue cue) {
        StepLoop.Played played = loop.play(new StepLoop.Task(hint, false, step.text(), cue), Optional.empty());
        if (!played.done()) {
            performance.note(Level.WARNING, "Could not follow the hint " + Words.quote(hint) + ". " + played.reason());
        }
    }

    /** A setup that leaves the app in another state than it says has failed, and every story after it would mislead. */
    private void requireOfSetup(Step step, List<String> expectations, int start, Cue cue) {
        Take take = performance.take();
        if (take.since(start).stream().anyMatch(Beat::fatal)) {
            throw new Unplayable(RunStatus.ERROR, place(step) + ": the app crashed.");
        }
        for (String expectation : take.size() == 0 ? List.<String>of() : expectations) {
            lookFor(expectation, cue);
            if (Expectation.read(expectation)
                    .judge(performance.take())
                    .suspicion()
                    .isPresent()) {
                throw new Unplayable(RunStatus.ERROR, place(step) + ": expected " + expectation);
            }
        }
    }

    /** What is expected may lie further down, or further up, and is not missing until the list has been looked through. */
    private void lookFor(String text, Cue cue) {
        Expectation expectation = Expectation.read(text);
        try {
            for (Direction direction : List.of(Direction.DOWN, Direction.UP)) {
                for (int i = 0; i < MOST_LOOKS && mayBeOutOfSight(expectation); i++) {
                    View view = performance.view();
                    Move scroll = Moves.scroll(direction, view.mainList().orElse(null), view);
                    if (!performance
                            .act(scroll, cue.aside("Look for what is expected"))
                            .changed()) {
                        break;
                    }
                }
            }
        } catch (Refusal refused) {
            performance.note(Level.DETAIL, String.valueOf(refused.getMessage()));
        }
    }

    private boolean mayBeOutOfSight(Expectation expectation) {
        Take take = performance.take();
        return take.size() > 0 && !take.last().fatal() && performance.view().overflows() && expectation.lacksText(take);
    }

    private Cue cue(Phase as, int step, String text, String next) {
        Cue cue = Cue.of(as, step, text);
        if (Vocabulary.LEAVING.occursIn(text)) {
            cue = cue.with(Cue.Leeway.LEAVE_APP);
        }
        if (Vocabulary.PERMISSION.occursIn(text) || Vocabulary.PERMISSION.occursIn(next)) {
            cue = cue.with(Cue.Leeway.KEEP_PROMPT);
        }
        for (String name : trusted ? performance.production().rules().secrets().unlistedIn(text) : List.<String>of()) {
            performance.note(
                    Level.WARNING,
                    "${" + name + "} is typed as it is written, since " + name + " is not listed under \"secrets:\".");
        }
        return trusted ? cue.typing(Secrets.namesIn(text)) : cue;
    }

    private String trouble(Step step, String reason) {
        Journal journal = performance.production().journal();
        View view = performance.view();
        return place(step) + ": could not play \"" + step.text() + "\" on the screen " + Words.quote(view.name())
                + ".\n" + reason + " Screenshot: " + journal.picture(journal.store(view.screen()));
    }

    private String place(Step step) {
        return scenario.origin() + (step.line() > 0 ? ":" + step.line() : "");
    }
}
