package showrunner.exploration.tester;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.agents.orchestrator.RememberedPlay;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.checks.expectations.Expectation;
import showrunner.execution.Unplayable;
import showrunner.exploration.quests.FollowUps;
import showrunner.exploration.stories.StoryReply;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/**
 * Plays a story that a model wrote, and notes it again as the moves that were made. What the writer expects is a guess:
 * the Detector is told of it, but it fails nothing by itself, and only what a rule saw to hold is kept.
 */
final class StoryPlay implements PlayLifecycle.Script, Diversion {
    private static final int MOST_FOR_FOLLOW_UPS = 10;

    private final StoryReply story;
    private final Opening opening;
    private final int actions;
    private final FollowUps followUps;
    private final List<Step> literal = new ArrayList<>();
    private final List<String> surprises = new ArrayList<>();
    private int noted;
    private int played;
    private boolean crashed;
    private boolean brokeOff;

    StoryPlay(StoryReply story, Opening opening, int actions, FollowUps followUps) {
        this.followUps = followUps;
        this.story = story;
        this.opening = opening;
        this.actions = actions;
    }

    @Override
    public void play(PlaySession session) {
        opening.play(session);
        announce(session, 0);
        ScenarioRunner runner = ScenarioRunner.ofUntrusted(session, session.scenario(), Phase.STORY);
        int actionsLeft = session.budget().actionsLeft();
        Optional<String> trouble;
        try {
            trouble = session.budget().within(actions, () -> runner.play(RememberedPlay.NONE, this));
        } catch (UnusableAnswerException e) {
            trouble = Optional.of(String.valueOf(e.getMessage()));
        }
        int unspent = actions - (actionsLeft - session.budget().actionsLeft());
        followUps.take(
                session,
                session.trace().transitions(),
                Math.max(0, played - 1),
                Math.min(unspent, MOST_FOR_FOLLOW_UPS));
        if (trouble.isPresent()) {
            brokeOff = true;
            throw new Unplayable(RunStatus.INCOMPLETE, trouble.get());
        }
    }

    @Override
    public void after(PlaySession session, int step) {
        Trace trace = session.trace();
        List<Transition> made = trace.since(noted);
        noted = trace.size();
        played = step + 1;
        crashed |= made.stream().anyMatch(Transition::fatal);
        Opening.deliberate(made).forEach(move -> literal.add(Step.of(move.sentence())));
        for (String guess :
                literal.isEmpty() ? List.<String>of() : story.steps().get(step).expect()) {
            Expectation.Result result = Expectation.read(guess).judge(trace);
            int last = literal.size() - 1;
            if (result.outcome() == ExpectationOutcome.HELD) {
                literal.set(last, literal.get(last).expecting(guess));
            } else if (result.outcome() == ExpectationOutcome.BROKEN) {
                surprises.add("After step " + played + " you expected: " + guess + ". " + result.evidence());
            }
        }
        announce(session, played);
    }

    /** Whether a step could not be played, or the actions ran out. */
    boolean brokeOff() {
        return brokeOff;
    }

    List<String> featuresUsed() {
        return story.features(played);
    }

    /** The writer's guesses that a rule saw to be wrong. */
    List<String> surprises() {
        return surprises;
    }

    /** The story in words that need no model. Empty unless it was played to its end with no crash. */
    Optional<Scenario> literal() {
        return played < story.steps().size() || crashed || literal.isEmpty()
                ? Optional.empty()
                : Optional.of(story.scenario("explored", literal));
    }

    private void announce(PlaySession session, int step) {
        if (step < story.steps().size() && !story.steps().get(step).expect().isEmpty()) {
            session.detection()
                    .remark("Once this step is finished, the story's writer, who may guess wrong, expects: "
                            + String.join("; ", story.steps().get(step).expect()));
        }
    }
}
