package showrunner.agents.orchestrator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.agents.execution.Refusal;
import showrunner.agents.planner.BuiltinPlanner;
import showrunner.agents.planner.ModelPlanner;
import showrunner.agents.planner.Plan;
import showrunner.agents.planner.Planner;
import showrunner.agents.planner.Situation;
import showrunner.agents.planner.SubStep;
import showrunner.agents.player.Attempt;
import showrunner.agents.player.BuiltinPlayer;
import showrunner.agents.player.Choice;
import showrunner.agents.player.ModelPlayer;
import showrunner.agents.player.Player;
import showrunner.controls.matching.ControlMatcher;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.prompts.Model;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.scenarios.Scenario;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** Plays one step: from memory while the screens match, then by passing between the Planner and the Player. */
final class StepLoop {
    private static final int MOST_PLANS = 6;
    private static final int MOST_MOVES = 40;
    private static final int MOST_FRUITLESS = 3;

    /** @param next the step after it, or empty */
    record Task(String text, boolean precondition, String next, ActionContext context) {}

    /** @param reason why it is not done */
    record Played(boolean done, List<RememberedPlay.Remembered> moves, String reason, List<Event.Planned> plans) {
        static final Played NOT = new Played(false, List.of(), "", List.of());
    }

    private final PlaySession session;
    private final Planner planner;
    private final Player player;
    private final ControlMatcher matcher;
    private final List<Event.Planned> plansOfStep = new ArrayList<>();

    StepLoop(PlaySession session, Scenario scenario) {
        this.session = session;
        RunContext runContext = session.runContext();
        AgentResources resources = runContext.resources();
        Model plans = resources.planner();
        Model plays = resources.player();
        this.matcher = new ControlMatcher(resources.similarity());
        var builtin = new BuiltinPlayer(
                resources.parser(),
                matcher,
                runContext.navigator(),
                runContext.settings().avoid());
        this.player = plays == null ? builtin : new ModelPlayer(runContext.asker(plays, session.play()));
        this.planner = plans == null
                ? new BuiltinPlanner(resources.parser(), matcher, resources.stepKnowledge())
                : new ModelPlanner(
                        runContext.asker(plans, session.play()),
                        scenario,
                        resources.stepKnowledge(),
                        step -> builtin.knownPath(step, session.view()));
    }

    Played play(Task task, Optional<RememberedPlay.Part> memory) {
        reviveApp(task.context());
        int start = session.trace().size();
        plansOfStep.clear();
        boolean recalled = memory.filter(this::holdsAgain).isPresent()
                && recall(memory.get().moves(), task.context());
        if (recalled) {
            memory.map(RememberedPlay.Part::plans)
                    .orElse(List.of())
                    .forEach(plan -> journalPlan(task, plan.subSteps(), plan.reason(), plan.knowledge()));
        }
        Optional<String> trouble = recalled || crashed(start) ? Optional.empty() : improvise(task, start);
        List<RememberedPlay.Remembered> moves = session.trace().since(start).stream()
                .filter(transition -> !transition.context().allows(ActionContext.Leeway.ASIDE) && !transition.missed())
                .map(RememberedPlay.Remembered::of)
                .toList();
        return new Played(trouble.isEmpty(), moves, trouble.orElse(""), List.copyOf(plansOfStep));
    }

    private void journalPlan(Task task, List<String> subSteps, String reason, List<Citation> knowledge) {
        var planned = new Event.Planned(session.play(), task.context().step(), subSteps, reason, knowledge);
        plansOfStep.add(planned);
        session.runContext().journal().append(planned);
    }

    /** Where the app's data is not wiped, a switch is as the last run left it: a tap may now be due, or undo the step. */
    private boolean holdsAgain(RememberedPlay.Part part) {
        boolean switches = part.moves().stream()
                .flatMap(known -> Stream.ofNullable(known.move().control()))
                .anyMatch(control -> control.role() == Control.Role.TOGGLE);
        return session.deviceSession().wipes() || !(switches || part.moves().isEmpty());
    }

    /** A crash is a finding, and the story goes on after it as a user would: by opening the app again. */
    private void reviveApp(ActionContext context) {
        Trace trace = session.trace();
        if (trace.size() > 0 && trace.last().fatal()) {
            make(Moves.of(ActionKind.RESTART), context.aside("Start the app again"));
        }
    }

    private boolean recall(List<RememberedPlay.Remembered> moves, ActionContext context) {
        int next = 0;
        while (next < moves.size()) {
            // A pop-up that showed last time may not show now: go on from the first move that fits this screen.
            View view = session.view();
            int from = next;
            OptionalInt fitting = IntStream.range(from, moves.size())
                    .filter(i -> moves.get(i).screenId().equals(view.id()))
                    .findFirst();
            if (fitting.isEmpty()) {
                return next > 0 && moves.get(moves.size() - 1).nextScreenId().equals(view.id());
            }
            RememberedPlay.Remembered known = moves.get(fitting.getAsInt());
            ActionContext recalling = context.intending(known.intent()).with(ActionContext.Leeway.REMEMBERED);
            ActionContext fitted = known.searching() ? recalling.with(ActionContext.Leeway.SEARCHING) : recalling;
            Optional<Move> move = Moves.again(known.move(), view);
            if (move.isEmpty() || make(move.get(), fitted).isPresent()) {
                return false;
            }
            next = fitting.getAsInt() + 1;
        }
        // A dialog that was not there last time is for the agents to answer.
        return moves.isEmpty()
                || !session.view().overlay()
                || moves.get(moves.size() - 1)
                        .nextScreenId()
                        .equals(session.view().id());
    }

    /** Gives the reason if the step cannot be played. */
    private Optional<String> improvise(Task task, int start) {
        List<Plan> plans = new ArrayList<>();
        Situation.Stuck stuck = null;
        while (!crashed(start)) {
            Plan plan = planner.plan(new Situation(
                    task.text(),
                    task.precondition(),
                    task.next(),
                    session.trace(),
                    start,
                    session.view(),
                    List.copyOf(plans),
                    stuck));
            if (plan.status() == Plan.Status.DONE) {
                return Optional.empty();
            }
            if (plan.status() == Plan.Status.IMPOSSIBLE || plans.size() == MOST_PLANS) {
                String reason = plan.status() == Plan.Status.IMPOSSIBLE
                        ? plan.reason()
                        : "It was planned " + MOST_PLANS + " times and is still not done.";
                return Optional.of((reason + " " + closest(task.text())).strip());
            }
            plans.add(plan);
            List<String> texts = plan.subSteps().stream().map(SubStep::text).toList();
            journalPlan(task, texts, plan.reason(), plan.knowledge());
            stuck = follow(plan, task, start);
        }
        return Optional.empty();
    }

    private Situation.@Nullable Stuck follow(Plan plan, Task task, int start) {
        for (int i = 0; i < plan.subSteps().size() && !crashed(start); i++) {
            Optional<String> trouble = perform(plan.subSteps().get(i), task);
            if (trouble.isPresent()) {
                return new Situation.Stuck(i, trouble.get());
            }
        }
        return null;
    }

    private Optional<String> perform(SubStep subStep, Task task) {
        int start = session.trace().size();
        List<String> refusals = new ArrayList<>();
        int misses = 0;
        for (int i = 0; i < MOST_MOVES && refusals.size() + misses < MOST_FRUITLESS && !crashed(start); i++) {
            int before = session.trace().size();
            Choice choice = player.choose(
                    new Attempt(subStep, task.text(), session.trace(), start, session.view(), List.copyOf(refusals)));
            if (choice instanceof Choice.Stuck stuck) {
                return Optional.of(stuck.reason());
            }
            if (!(choice instanceof Choice.Act act)) {
                return Optional.empty();
            }
            ActionContext context = task.context().intending(subStep.text());
            Optional<String> refusal =
                    make(act.move(), act.last() ? context : context.with(ActionContext.Leeway.SEARCHING));
            if (refusal.isPresent()) {
                refusals.add(refusal.get());
            } else if (session.trace().get(before).missed()) {
                misses++;
            } else if (act.last()) {
                return Optional.empty();
            }
        }
        if (crashed(start)) {
            return Optional.empty();
        }
        return Optional.of(
                refusals.isEmpty() ? "The Player's moves led nowhere." : refusals.get(refusals.size() - 1) + ".");
    }

    /** Gives the reason if the move was refused. */
    private Optional<String> make(Move move, ActionContext context) {
        try {
            session.act(move, context);
            return Optional.empty();
        } catch (Refusal refused) {
            String reason = String.valueOf(refused.getMessage());
            session.note(refused.lasting() ? Level.WARNING : Level.DETAIL, "Not done: " + reason);
            return Optional.of(reason);
        }
    }

    private boolean crashed(int start) {
        return session.trace().size() > start && session.trace().last().fatal();
    }

    private String closest(String step) {
        List<String> names = matcher.closest(step, session.view());
        return names.isEmpty() ? "" : "Closest controls: " + String.join(", ", names) + ".";
    }
}
