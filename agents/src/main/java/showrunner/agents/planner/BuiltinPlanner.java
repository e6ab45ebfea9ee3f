package showrunner.agents.planner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import showrunner.controls.matching.ControlMatcher;
import showrunner.controls.matching.Goal;
import showrunner.graph.Knowledge;
import showrunner.graph.Route;
import showrunner.language.StepAction;
import showrunner.language.StepParser;
import showrunner.language.Verb;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Citation;

/**
 * Plans with no model. A step is first played as it is written. Where that breaks off, it tries the ways that reporters
 * went, and last lets the Player look through the app.
 */
public final class BuiltinPlanner implements Planner {
    private static final int ROUTES = 3;
    private static final int ROUTES_TRIED = 2;

    private final StepParser parser;
    private final ControlMatcher matcher;
    private final Knowledge knowledge;

    public BuiltinPlanner(StepParser parser, ControlMatcher matcher, Knowledge knowledge) {
        this.parser = parser;
        this.matcher = matcher;
        this.knowledge = knowledge;
    }

    @Override
    public Plan plan(Situation situation) {
        if (situation.plans().isEmpty()) {
            return situation.precondition() ? precondition(situation) : asWritten(situation.step());
        }
        Situation.Stuck stuck = situation.stuck();
        if (stuck != null) {
            return situation.precondition() ? Plan.impossible(stuck.reason()) : anotherWay(situation, stuck);
        }
        return new FollowUp(parser, matcher)
                .answer(situation)
                .map(subStep -> Plan.play(List.of(subStep), "The app asks a question that the step leaves open."))
                .orElseGet(() -> Plan.done(""));
    }

    private Plan asWritten(String step) {
        List<SubStep> subSteps = subSteps(step);
        if (!subSteps.isEmpty()) {
            return Plan.play(subSteps, "");
        }
        // Words that are no action either tell what to see, or are a step that could not be understood.
        return Vocabulary.LOOKING.occursIn(step)
                ? Plan.done("It only asks to look.")
                : Plan.impossible("No action was found in it; \"showrunner scenario check\" shows how steps are read.");
    }

    /** A state such as "Subscribed to one podcast" is no instruction, and guessing one could do harm. */
    private Plan precondition(Situation situation) {
        List<SubStep> subSteps = subSteps(situation.step());
        boolean instruction = !subSteps.isEmpty()
                && subSteps.stream()
                        .map(subStep -> Objects.requireNonNull(subStep.parsed()))
                        .allMatch(action -> action.verb().ordinal() >= Verb.AIRPLANE_MODE.ordinal()
                                || action.verb() == Verb.LANDSCAPE
                                || action.verb() == Verb.PORTRAIT
                                || Words.plain(action.text()).startsWith(action.verbWord() + " "));
        return instruction ? Plan.play(subSteps, "") : Plan.impossible("It names a state, and no way to it.");
    }

    private List<SubStep> subSteps(String step) {
        List<SubStep> subSteps = new ArrayList<>();
        for (StepAction action : parser.parse(step)) {
            subSteps.addAll(Collections.nCopies(action.times(), SubStep.of(action)));
            if (action.verb() == Verb.INPUT && Vocabulary.SEARCHING.is(action.verbWord())) {
                parser.parse("Press Enter").forEach(enter -> subSteps.add(SubStep.of(enter)));
            }
        }
        return subSteps;
    }

    private Plan anotherWay(Situation situation, Situation.Stuck stuck) {
        List<SubStep> planned = situation.lastPlan().subSteps();
        // A reporter's step that failed is passed over for the step of ours that it stood for.
        List<SubStep> rest = planned.subList(stuck.subStep(), planned.size()).stream()
                .flatMap(subStep -> subStep.own().stream())
                .toList();
        if (rest.isEmpty() || rest.get(0).roaming()) {
            return Plan.impossible(stuck.reason());
        }
        SubStep blocked = rest.get(0);
        List<Citation> tried = situation.plans().stream()
                .flatMap(plan -> plan.knowledge().stream())
                .toList();
        for (Route route : tried.size() < ROUTES_TRIED ? knowledge.routes(blocked.text(), ROUTES) : List.<Route>of()) {
            List<SubStep> finer = tried.contains(Plan.cite(route)) ? List.of() : follow(route, blocked, situation);
            if (!finer.isEmpty()) {
                return new Plan(
                        Plan.Status.PLAY,
                        Stream.concat(finer.stream(), rest.stream().skip(1)).toList(),
                        true,
                        "Not on this screen; going the way that reporters went.",
                        List.of(Plan.cite(route)));
            }
        }
        return Plan.play(
                Stream.concat(Stream.of(blocked.roam()), rest.stream().skip(1)).toList(),
                "Not on this screen; looking through the app.");
    }

    /** The route from the last of its steps that can be done here; empty if none can. */
    private List<SubStep> follow(Route route, SubStep ours, Situation situation) {
        List<StepAction> actions = route.steps().stream()
                .flatMap(step -> parser.parse(step).stream())
                .filter(action -> action.verb() != Verb.LAUNCH)
                .toList();
        int entry = actions.size() - 1;
        while (entry >= 0 && !onScreen(actions.get(entry), situation)) {
            entry--;
        }
        if (entry < 0) {
            return List.of();
        }
        List<SubStep> finer = new ArrayList<>();
        actions.subList(entry, actions.size() - 1).forEach(action -> finer.add(SubStep.borrowed(action, null)));
        // The reporter's last step is about the reporter's item and value; where we have our own, ours is played.
        boolean particular = !Words.quoted(ours.text()).isEmpty() && entry < actions.size() - 1;
        finer.add(particular ? ours : SubStep.borrowed(actions.get(actions.size() - 1), ours));
        return finer;
    }

    private boolean onScreen(StepAction action, Situation situation) {
        Goal goal = Goal.of(action);
        return matcher.best(goal, situation.view(), situation.trace(), ControlMatcher.SURE)
                .isPresent();
    }
}
