package showrunner.agents.planner;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.dialogue.HistoryText;
import showrunner.agents.dialogue.ScreenPicture;
import showrunner.agents.dialogue.ScreenText;
import showrunner.graph.Knowledge;
import showrunner.language.Words;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.reports.evidence.Citation;
import showrunner.scenarios.Scenario;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Asks a model once a step, and again only when the screen is not what the plan led it to expect. */
public final class ModelPlanner implements Planner {
    private static final int ROUTES = 3;
    private static final int HISTORY = 8;
    private static final int MOST_SUB_STEPS = 12;

    /** The model's answer. It reasons first, because keys are written in order. */
    record Reply(String reasoning, Status status, List<String> subSteps, boolean finishesStep) {}

    /** As {@link Plan.Status}. */
    enum Status {
        PLAY,
        DONE,
        IMPOSSIBLE
    }

    private final String system =
            Template.load(ModelPlanner.class, "planner.md").fill(Map.of());
    private final Asker asker;
    private final Scenario scenario;
    private final Knowledge knowledge;
    private final BiFunction<String, View, List<String>> knownPath;

    /** @param knownPath gives the moves by which the app map leads from the present screen to what a step names */
    public ModelPlanner(
            Asker asker, Scenario scenario, Knowledge knowledge, BiFunction<String, View, List<String>> knownPath) {
        this.asker = asker;
        this.scenario = scenario;
        this.knowledge = knowledge;
        this.knownPath = knownPath;
    }

    @Override
    public Plan plan(Situation situation) {
        if (wentAsPlanned(situation)) {
            return Plan.done("");
        }
        List<Citation> routes = knowledge.routes(situation.step(), ROUTES).stream()
                .map(Plan::cite)
                .toList();
        Reply reply = asker.ask(new Question<>(
                "planner",
                system,
                List.of(HistoryText.scenario(scenario)),
                text(situation, routes),
                List.of(ScreenPicture.large("The screen now", situation.view()).picture()),
                Reply.class,
                ModelPlanner::objection));
        List<SubStep> subSteps = reply.subSteps().stream()
                .filter(text -> !text.isBlank())
                .map(SubStep::of)
                .toList();
        return new Plan(
                Plan.Status.valueOf(reply.status().name()), subSteps, reply.finishesStep(), reply.reasoning(), routes);
    }

    private static boolean wentAsPlanned(Situation situation) {
        if (situation.plans().isEmpty()
                || situation.stuck() != null
                || !situation.lastPlan().whole()) {
            return false;
        }
        List<Transition> transitions = situation.transitions();
        // A dialog may be a question that the plan did not foresee.
        boolean asked = !transitions.isEmpty()
                && situation.view().overlay()
                && !transitions
                        .get(transitions.size() - 1)
                        .before()
                        .id()
                        .equals(situation.view().id());
        return !asked;
    }

    private String text(Situation situation, List<Citation> routes) {
        List<String> parts = new ArrayList<>();
        parts.add(HistoryText.history(situation.trace(), HISTORY));
        parts.add(Quoted.data(
                situation.precondition() ? "precondition to bring about" : "step to plan", situation.step()));
        if (!situation.plans().isEmpty()) {
            List<SubStep> planned = situation.lastPlan().subSteps();
            Situation.Stuck stuck = situation.stuck();
            parts.add(Quoted.data(
                    "your last plan for it", planned.stream().map(SubStep::text).collect(Collectors.joining("\n"))));
            parts.add(
                    stuck == null
                            ? "All of it was played. Is the step done, or does it need more?"
                            : Quoted.data("why it broke off at sub-step " + (stuck.subStep() + 1), stuck.reason()));
        } else if (!situation.transitions().isEmpty()) {
            parts.add("The last " + situation.transitions().size() + " actions already belong to this step.");
        }
        if (!routes.isEmpty()) {
            parts.add(Quoted.data(
                    "how bug reporters did similar steps",
                    routes.stream()
                            .map(route -> Words.shortened(route.text(), 300))
                            .collect(Collectors.joining("\n"))));
        }
        List<String> path = knownPath.apply(situation.step(), situation.view());
        if (!path.isEmpty()) {
            parts.add(Quoted.data("a way there that worked in earlier runs", String.join(" > ", path)));
        }
        parts.add(ScreenText.controls(situation.view()));
        return String.join("\n\n", parts);
    }

    private static Optional<String> objection(Reply reply) {
        if (reply.status() == Status.PLAY && reply.subSteps().stream().allMatch(String::isBlank)) {
            return Optional.of("Status PLAY needs at least one sub-step.");
        }
        return reply.subSteps().size() > MOST_SUB_STEPS
                ? Optional.of("Give at most " + MOST_SUB_STEPS + " sub-steps.")
                : Optional.empty();
    }
}
