package showrunner.agents.planner;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.dialogue.HistoryText;
import showrunner.agents.dialogue.ScreenPicture;
import showrunner.agents.dialogue.ScreenText;
import showrunner.controls.steps.StepProof;
import showrunner.controls.steps.StepRoutines;
import showrunner.graph.Knowledge;
import showrunner.language.Words;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.reports.evidence.Citation;
import showrunner.scenarios.Scenario;

/** Asks a model at most once a step, and again only where the screen does not show what the plan said it would. */
public final class ModelPlanner implements Planner {
    private static final int ROUTES = 3;
    private static final int HISTORY = 8;
    private static final int MOST_SUB_STEPS = 12;

    /** The model's answer. It reasons first, because keys are written in order. planner.md explains them. */
    record Reply(
            String reasoning,
            Plan.Status status,
            List<String> subSteps,
            boolean finishesStep,
            String stepWords,
            String screenWords,
            boolean leavesApp,
            boolean keepsPrompt,
            List<LaterStep> following) {
        StepProof proof() {
            return new StepProof(stepWords, screenWords);
        }
    }

    /** The plan for a later step, by its number, that the same screen already shows how to play. */
    record LaterStep(int step, List<String> subSteps, boolean finishesStep, String stepWords, String screenWords) {}

    private final String system =
            Template.load(ModelPlanner.class, "planner.md").fill(Map.of());
    private final Asker asker;
    private final Scenario scenario;
    private final Knowledge knowledge;
    private final StepRoutines routines;
    private final Deque<LaterStep> following = new ArrayDeque<>();
    private String plannedOn = "";
    private StepProof promised = new StepProof("", "");

    public ModelPlanner(Asker asker, Scenario scenario, Knowledge knowledge, StepRoutines routines) {
        this.asker = asker;
        this.scenario = scenario;
        this.knowledge = knowledge;
        this.routines = routines;
    }

    @Override
    public Plan plan(Situation situation) {
        if (situation.playedWhole()
                && situation.ignored().isEmpty()
                && promised.followed(situation.step(), situation.transitions())) {
            return Plan.done("");
        }
        LaterStep ready = following.poll();
        if (ready != null && fits(ready, situation)) {
            promised = new StepProof(ready.stepWords(), ready.screenWords());
            List<SubStep> subSteps = ready.subSteps().stream().map(SubStep::of).toList();
            return new Plan(
                    Plan.Status.PLAY,
                    subSteps,
                    ready.finishesStep(),
                    "Planned with an earlier step.",
                    List.of(),
                    Set.of());
        }
        return ask(situation);
    }

    /** A plan made earlier holds if its step has just begun, and its first control is on the screen that the model saw. */
    private boolean fits(LaterStep plan, Situation situation) {
        boolean due = plan.step() >= 1
                && plan.step() <= scenario.steps().size()
                && scenario.steps().get(plan.step() - 1).text().equals(situation.step())
                && situation.plans().isEmpty()
                && situation.transitions().isEmpty();
        return due
                && plan.subSteps().size() <= MOST_SUB_STEPS
                && plan.subSteps().stream()
                        .findFirst()
                        .flatMap(first -> routines.exactly(first, situation.view()))
                        .filter(first -> first.action().target().isEmpty()
                                || situation.view().id().equals(plannedOn))
                        .isPresent();
    }

    private Plan ask(Situation situation) {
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
                answer -> objection(answer, situation)));
        following.clear();
        following.addAll(reply.following());
        plannedOn = situation.view().id();
        List<SubStep> subSteps = reply.subSteps().stream()
                .filter(text -> !text.isBlank())
                .map(SubStep::of)
                .toList();
        if (reply.status() == Plan.Status.PLAY && repeatsIgnored(subSteps, situation)) {
            return Plan.done("The app ignored the touch, which is for the Detector to judge.");
        }
        promised = reply.proof();
        return new Plan(
                reply.status(),
                subSteps,
                reply.finishesStep(),
                reply.reasoning(),
                routes,
                Plan.flags(reply.leavesApp(), reply.keepsPrompt()));
    }

    /** Touching it again would hide a control that works only the second time. */
    private boolean repeatsIgnored(List<SubStep> subSteps, Situation situation) {
        return situation.playedWhole()
                && promised.followed(situation.step(), situation.transitions())
                && situation
                        .ignored()
                        .filter(made ->
                                made.context().intent().equals(subSteps.get(0).text()))
                        .isPresent();
    }

    private String text(Situation situation, List<Citation> routes) {
        List<String> parts = new ArrayList<>();
        parts.add(HistoryText.history(situation.trace(), HISTORY));
        parts.add(Quoted.data(
                situation.precondition() ? "precondition to bring about" : "step to plan", situation.step()));
        if (!situation.plans().isEmpty()) {
            parts.add(Quoted.data(
                    "your last plan for it",
                    situation.lastPlan().subSteps().stream().map(SubStep::text).collect(Collectors.joining("\n"))));
            parts.add(outcome(situation));
        } else if (!situation.transitions().isEmpty()) {
            parts.add("The last " + situation.transitions().size() + " actions already belong to this step.");
        }
        if (!routes.isEmpty()) {
            parts.add(Quoted.data(
                    "how bug reporters did similar steps, which may be old or beside the point",
                    routes.stream()
                            .map(route -> Words.shortened(route.text(), 300))
                            .collect(Collectors.joining("\n"))));
        }
        List<String> path = routines.knownPath(situation.step(), situation.view());
        if (!path.isEmpty()) {
            parts.add(Quoted.data("a way there that worked in earlier runs", String.join(" > ", path)));
        }
        parts.add(ScreenText.controls(situation.view()));
        return String.join("\n\n", parts);
    }

    private static String outcome(Situation situation) {
        Situation.Stuck stuck = situation.stuck();
        if (stuck != null) {
            return Quoted.data("why it broke off at sub-step " + (stuck.subStep() + 1), stuck.reason());
        }
        return situation.ignored().isPresent()
                ? "All of it was played, but the last touch changed nothing. If that was the right control, the step is DONE."
                : "All of it was played. Is the step done, or does it need more?";
    }

    private static Optional<String> objection(Reply reply, Situation situation) {
        if (reply.status() == Plan.Status.PLAY && reply.subSteps().stream().allMatch(String::isBlank)) {
            return Optional.of("Status PLAY needs at least one sub-step.");
        }
        if (reply.status() == Plan.Status.DONE
                && !reply.proof().stands(situation.step(), situation.transitions(), situation.view())) {
            return Optional.of("Status DONE needs stepWords copied from the step, and screenWords that are on the"
                    + " screen or name a control that this step has used.");
        }
        return reply.subSteps().size() > MOST_SUB_STEPS
                ? Optional.of("Give at most " + MOST_SUB_STEPS + " sub-steps.")
                : Optional.empty();
    }
}
