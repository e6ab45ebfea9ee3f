package showrunner.controls.learning;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.graph.learnt.LearntMove;
import showrunner.graph.learnt.LearntStep;
import showrunner.graph.learnt.LearntSteps;
import showrunner.graph.learnt.WrittenStep;
import showrunner.language.Words;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** One play's use of learnt steps: it plays those that fit, drops those that fail, and gathers new ones. */
public final class StepLearning {
    /**
     * The play's device.
     *
     * @param replayer makes a move again, through the guard, and tells whether it was made
     */
    public record RecallDevice(Supplier<Trace> trace, Supplier<View> view, BiPredicate<Move, ActionContext> replayer) {}

    private final LearningSettings settings;
    private final RecallDevice device;
    private final Journal journal;
    private final int play;
    private final NavigableMap<Integer, LearntStep> gathered = new TreeMap<>();
    private final Set<Integer> recalled = new HashSet<>();
    private @Nullable List<LearntStep> known;

    public StepLearning(LearningSettings settings, RecallDevice device, Journal journal, int play) {
        this.settings = settings;
        this.device = device;
        this.journal = journal;
        this.play = play;
    }

    /**
     * Plays a story's step as it was learnt, or else has the agents play it.
     *
     * @param agents plays the step, or what is left of it, and gives the reason if it cannot
     * @return the reason if the step could not be played
     */
    public Optional<String> play(WrittenStep step, ActionContext context, Supplier<Optional<String>> agents) {
        LearntSteps steps = settings.steps;
        if (steps == null
                || begun(context)
                || !step.inEnglish()
                || !settings.words().standsAlone(step.text())) {
            return agents.get();
        }
        int start = device.trace().get().size();
        Optional<LearntStep> fitting =
                known(steps).stream().filter(learnt -> fits(step, learnt)).findFirst();
        if (fitting.isPresent()) {
            LearntStep learnt = fitting.get();
            Optional<String> trouble = recall(learnt, context);
            if (trouble.isEmpty()) {
                recalled.add(context.step());
                return trouble;
            }
            String reason = drop(steps, learnt, trouble.get());
            if (device.trace().get().size() > start) {
                // The built-in Planner would begin the step again, and so do a part of it twice.
                return settings.modelPlans ? agents.get() : Optional.of(reason);
            }
        }
        Optional<String> trouble = agents.get();
        if (trouble.isEmpty() && step.byUser()) {
            new PlayedStep(settings.words(), step, device.trace().get(), start)
                    .learnt(journal.name(), settings.modelPlans, settings.secrets)
                    .ifPresent(learnt -> gathered.put(context.step(), learnt));
        }
        return trouble;
    }

    /** Whether the story's step was played as it was learnt. */
    public boolean recalled(int step) {
        return recalled.contains(step);
    }

    /**
     * Stores what a story that was played to its end has taught.
     *
     * @param doubted the last step after which something did not hold, or -1. It, or any before it, may have been
     *     played wrongly, so only later steps are learnt.
     */
    public void keep(int doubted) {
        if (settings.steps != null) {
            settings.steps.add(List.copyOf(gathered.tailMap(doubted, false).values()));
        }
    }

    /** By a tester's hint, or from the memory of the story. */
    private boolean begun(ActionContext context) {
        return device.trace().get().transitions().stream()
                .map(Transition::context)
                .anyMatch(made -> made.phase() == context.phase()
                        && made.step() == context.step()
                        && !made.has(ActionContext.Flag.ASIDE));
    }

    private List<LearntStep> known(LearntSteps steps) {
        if (known == null) {
            known = new ArrayList<>(steps.all());
        }
        return known;
    }

    /** The built-in agents take only what they might not manage alone. */
    private boolean fits(WrittenStep step, LearntStep learnt) {
        View view = device.view().get();
        StepWords words = settings.words();
        return learnt.start().screen().equals(view.id())
                && (settings.modelPlans || learnt.needsModel())
                && words.isSame(step.text(), learnt, PlayedStep.rivals(Stream.of(view), learnt.moves()))
                && words.sequel(step.sequel(), learnt.moves(), learnt.end()).equals(learnt.sequel())
                && learnt.start()
                        .areMetBy(conditions(learnt).of(move(learnt.moves().get(0)), view));
    }

    /** Gives what went otherwise than it did then. A crash ends a step, as it does for the agents. */
    private Optional<String> recall(LearntStep learnt, ActionContext context) {
        var cited = new Citation(
                learnt.text(),
                learnt.text() + ": " + String.join(" > ", learnt.sentences()),
                List.of(learnt.citation()));
        journal.append(new Event.Planned(
                play, context.step(), learnt.sentences(), "Learnt from an earlier play.", List.of(cited)));
        MoveConditions conditions = conditions(learnt);
        int start = device.trace().get().size();
        for (LearntMove next : learnt.moves()) {
            View view = device.view().get();
            if (!next.conditions().areMetBy(conditions.of(move(next), view))) {
                return Optional.of(
                        "the screen " + Words.quote(view.name()) + " is not as it was for " + next.sentence());
            }
            boolean made = device.replayer().test(move(next), recalling(next, context));
            List<Transition> seen = device.trace().get().since(start);
            if (seen.stream().anyMatch(Transition::fatal)) {
                return Optional.empty();
            }
            if (!made
                    || seen.stream()
                            .anyMatch(now -> now.context().has(ActionContext.Flag.REMEMBERED) && !now.verified())) {
                return Optional.of(next.sentence() + " could not be done");
            }
        }
        View end = device.view().get();
        return end.id().equals(learnt.end().screen())
                ? Optional.empty()
                : Optional.of("it led to the screen " + Words.quote(learnt.end().name()) + " then, and now to another, "
                        + Words.quote(end.name()));
    }

    private String drop(LearntSteps steps, LearntStep learnt, String trouble) {
        steps.drop(learnt);
        known(steps).remove(learnt);
        String reason =
                "The step learnt from " + learnt.citation() + " no longer works, and is dropped: " + trouble + ".";
        journal.append(new Event.Noted(play, Level.INFO, reason));
        return reason;
    }

    private MoveConditions conditions(LearntStep learnt) {
        return new MoveConditions(
                settings.words(),
                learnt.text(),
                learnt.moves().stream().map(StepLearning::move).toList(),
                device.trace().get());
    }

    /** A stored flag never lets a move past the journal, the budget or the rule for secrets. */
    private static ActionContext recalling(LearntMove move, ActionContext context) {
        return context.intending(move.intent())
                .with(Stream.of(
                                ActionContext.Flag.LEAVE_APP,
                                ActionContext.Flag.KEEP_PROMPT,
                                ActionContext.Flag.SEARCHING)
                        .filter(flag -> move.flags().contains(flag.name()))
                        .collect(Collectors.toSet()))
                .with(ActionContext.Flag.REMEMBERED);
    }

    private static Move move(LearntMove learnt) {
        return new Move(learnt.action(), learnt.control(), learnt.bounds(), learnt.sentence());
    }
}
