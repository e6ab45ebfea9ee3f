package showrunner.exploration.quests;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.agents.orchestrator.RunContext;
import showrunner.reports.journal.Level;
import showrunner.trace.View;

/**
 * The detours of one play. Interruptions are taken between its steps. Whatever may change the app's data waits until
 * the story has been told, and then starts from where the story was, by playing its moves again.
 */
final class SideQuests implements Diversion {
    /** The part of the detours' actions that may be spent before the story's end. */
    private static final double EARLY = 0.3;

    private final Curiosity curiosity;
    private final StoryMoves story = new StoryMoves();
    private @Nullable Random random;
    private int spent;

    SideQuests(Curiosity curiosity) {
        this.curiosity = curiosity;
    }

    @Override
    public void after(PlaySession session, int step) {
        story.follow(session);
        RunContext runContext = session.runContext();
        if (random == null) {
            random = new Random(
                    runContext.settings().seed() * 31 + session.scenario().id().hashCode());
        }
        session.detection()
                .sightings()
                .forEach(sighting -> curiosity.paidOff(sighting.trace().last()));
        var ideas = new QuestIdeas(runContext.resources(), session.guard(), random);
        int allowed = curiosity.actions(runContext.settings());
        if (step < session.scenario().steps().size() - 1) {
            interrupt(session, step, ideas, (int) (allowed * EARLY) - spent, random);
            return;
        }
        List<Quest> quests = new ArrayList<>(ideas.along(session.scenario(), story.transitions()));
        if (Math.min(allowed - spent, session.budget().actionsLeft()) > 1) {
            quests.addAll(ModelQuests.along(session, story.transitions()));
        }
        // What the story showed is followed up first, and what a detour shows as soon as it has.
        int known = -1;
        while (!session.budget().overdue()) {
            if (session.detection().sightings().size() > known) {
                spent += curiosity.followUps.take(session, story.transitions(), step, allowed - spent);
                known = session.detection().sightings().size();
            }
            int left = Math.min(allowed - spent, session.budget().actionsLeft());
            Optional<Quest> quest = curiosity.draw(quests, left, random);
            if (quest.isEmpty()) {
                return;
            }
            // A start that cannot be reached costs an action too, so that the attempts are bounded.
            spent += session.restore(story.moves(quest.get().from())) ? take(quest.get(), session, step, left) : 1;
        }
    }

    /** Only where the story can be had again if the interruption costs it something. */
    private void interrupt(PlaySession session, int step, QuestIdeas ideas, int left, Random dice) {
        View view = session.view();
        if (!session.device().wipes()
                || view.overlay()
                || !session.device().inApp()
                || !session.guard().mayRepeat(story.transitions())) {
            return;
        }
        curiosity
                .draw(ideas.interruptions(view, story.transitions().size()), left, dice)
                .ifPresent(quest -> {
                    spent += take(quest, session, step, left);
                    story.rejoin(session, view);
                });
    }

    /** Gives the number of actions that it took. */
    private int take(Quest quest, PlaySession session, int step, int most) {
        int first = session.lastAction();
        int seen = session.detection().sightings().size();
        session.note(Level.DETAIL, "Detour: " + quest.purpose());
        session.budget()
                .within(
                        Math.min(most, 2 * quest.cost() + 2),
                        () -> quest.script().accept(new Detour(session, step, quest.purpose())));
        if (session.detection().sightings().size() > seen) {
            curiosity.paidOff(quest.idea());
        }
        return Math.max(1, session.lastAction() - first);
    }
}
