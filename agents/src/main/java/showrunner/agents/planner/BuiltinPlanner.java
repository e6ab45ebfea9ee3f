package showrunner.agents.planner;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.checks.expectations.Expectation;
import showrunner.controls.steps.Instruction;
import showrunner.controls.steps.InstructionReader;
import showrunner.controls.steps.StepRoutines;
import showrunner.device.Control;
import showrunner.graph.Knowledge;
import showrunner.graph.Route;
import showrunner.language.English;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Citation;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.scenarios.Scenario;
import showrunner.trace.ActionContext;

/**
 * Plans with no model. A step is played as it is written. Where its control is not found, the graph may know by which
 * taps reporters reached that control.
 */
public final class BuiltinPlanner implements Planner {
    private static final int ROUTES = 3;

    private final InstructionReader reader;
    private final StepRoutines routines;
    private final Knowledge knowledge;
    private final boolean english;

    public BuiltinPlanner(InstructionReader reader, StepRoutines routines, Knowledge knowledge, Scenario scenario) {
        this.reader = reader;
        this.routines = routines;
        this.knowledge = knowledge;
        this.english = English.reads(scenario.steps().stream()
                .map(step -> Words.unquoted(step.text()))
                .collect(Collectors.joining(" ")));
    }

    @Override
    public Plan plan(Situation situation) {
        Situation.Stuck stuck = situation.stuck();
        if (situation.plans().isEmpty()) {
            return asWritten(situation);
        }
        if (stuck == null) {
            return Plan.done("");
        }
        Optional<Plan> other = situation.precondition() || situation.plans().size() > 1
                ? Optional.empty()
                : byRoute(situation, stuck.subStep());
        return other.orElseGet(() -> Plan.impossible(stuck.reason()));
    }

    private Plan asWritten(Situation situation) {
        String step = situation.step();
        List<Instruction> instructions = routines.fitted(reader.read(step, situation.next()), situation.view());
        if (!english
                && (instructions.isEmpty() || !English.reads(Words.plain(step).replaceFirst(" .*", "")))) {
            return Plan.impossible("The story is not in English, and only a model (--model) reads other languages.");
        }
        if (situation.precondition()
                && !(!instructions.isEmpty() && instructions.stream().allMatch(Instruction::isOrder))) {
            return Plan.impossible("It names a state, and no way to it.");
        }
        if (instructions.isEmpty()) {
            // Words that are no action either tell what to see, or are a step that could not be understood.
            return onlyLooks(step)
                    ? looked(situation)
                    : Plan.impossible(
                            "No action was found in it; \"showrunner scenario check\" shows how steps are read.");
        }
        List<String> unread = reader.unread(step);
        if (!unread.isEmpty()) {
            return Plan.impossible("No action was found in its words " + Words.quote(unread.get(0)) + ".");
        }
        if (Vocabulary.ASSERTING.occursIn(Words.unquoted(step))) {
            return Plan.impossible("It both acts and states what should be seen. Write that as an \"Expect:\" line.");
        }
        return play(instructions.stream().map(SubStep::of).toList(), "", List.of(), situation);
    }

    /** A step that states what is to be seen is played only if it is so. "Check the box" may mean to tick it. */
    private static Plan looked(Situation situation) {
        String step = situation.step();
        if (!Vocabulary.CLAIMING.occursIn(Words.unquoted(step))
                && Words.quoted(step).isEmpty()) {
            boolean ticks = Words.plain(step).startsWith("check ")
                    && situation.view().withRole(Control.Role.TOGGLE).findAny().isPresent();
            return ticks
                    ? Plan.impossible("It may mean to look or to tick. Write \"Look at\" or \"Tick\".")
                    : Plan.done("It only asks to look.");
        }
        boolean held = situation.trace().size() > 0
                && Expectation.read(step).judge(situation.trace()).outcome() == ExpectationOutcome.HELD;
        return held
                ? Plan.done("The screen agrees.")
                : Plan.impossible(
                        "It states what should be seen, and that was not seen to hold. Write it as an \"Expect:\" line.");
    }

    /** "Check that it is there" and "The list is empty" do; "Jot down a note" does not. */
    private static boolean onlyLooks(String step) {
        boolean statement = step.matches("(?is)(?:\"|(?:the|a|an|there|it|you|i|no|nothing)\\b).*");
        return Vocabulary.LOOKING.begins(step) || (statement && Vocabulary.LOOKING.occursIn(step));
    }

    /** A reporter's taps lead the way, from the last of them that can be made here. The step's own words end it. */
    private Optional<Plan> byRoute(Situation situation, int blocked) {
        List<SubStep> planned = situation.lastPlan().subSteps();
        for (Route route : knowledge.routes(planned.get(blocked).text(), ROUTES)) {
            List<Instruction> way = routines.wayTo(
                    Objects.requireNonNull(planned.get(blocked).instruction()),
                    route.steps().stream()
                            .flatMap(step -> reader.read(step, "").stream())
                            .toList(),
                    situation.view());
            if (!way.isEmpty()) {
                return Optional.of(play(
                        Stream.concat(
                                        way.stream().map(SubStep::of),
                                        planned.stream().skip(blocked))
                                .toList(),
                        "Not on this screen; going the way that reporters went.",
                        List.of(Plan.cite(route)),
                        situation));
            }
        }
        return Optional.empty();
    }

    private static Plan play(List<SubStep> subSteps, String reason, List<Citation> cited, Situation situation) {
        Set<ActionContext.Flag> flags = Plan.flags(
                Vocabulary.LEAVING.occursIn(situation.step()),
                Vocabulary.PERMISSION.occursIn(situation.step() + " " + situation.next()));
        return new Plan(Plan.Status.PLAY, subSteps, true, reason, cited, flags);
    }
}
