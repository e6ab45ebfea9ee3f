package showrunner.agents.quests;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.Performance;
import showrunner.agents.orchestrator.Production;
import showrunner.agents.stage.View;
import showrunner.reports.journal.Level;

/**
 * The detours of one play. Interruptions are taken between its steps. Whatever may change the app's data waits until
 * the story has been told, and then starts from where the story was, by playing its moves again.
 */
final class SideQuests implements Diversion {
    /** The part of the detours' actions that may be spent before the story's end. */
    private static final double EARLY = 0.3;

    private final Curiosity curiosity;
    private final Plot story = new Plot();
    private @Nullable Random random;
    private int spent;

    SideQuests(Curiosity curiosity) {
        this.curiosity = curiosity;
    }

    @Override
    public void after(Performance performance, int step) {
        story.follow(performance);
        Production production = performance.production();
        if (random == null) {
            random = new Random(
                    production.rules().seed() * 31 + performance.scenario().id().hashCode());
        }
        performance
                .detection()
                .sightings()
                .forEach(sighting -> curiosity.paidOff(sighting.take().last()));
        var ideas = new Ideas(production.cast(), performance.venue().caution(), random);
        int allowed = curiosity.actions(production.rules());
        if (step < performance.scenario().steps().size() - 1) {
            interrupt(performance, step, ideas, (int) (allowed * EARLY) - spent, random);
            return;
        }
        List<Quest> quests = ideas.along(performance.scenario(), story.beats());
        while (!performance.overdue()) {
            int left = Math.min(allowed - spent, performance.actionsLeft());
            Optional<Quest> quest = curiosity.draw(quests, left, random);
            if (quest.isEmpty()) {
                return;
            }
            // A start that cannot be reached costs an action too, so that the attempts are bounded.
            spent += performance.restore(story.moves(quest.get().from()))
                    ? take(quest.get(), performance, step, left)
                    : 1;
        }
    }

    /** Only where the story can be had again if the interruption costs it something. */
    private void interrupt(Performance performance, int step, Ideas ideas, int left, Random dice) {
        View view = performance.view();
        if (!performance.venue().wipes()
                || view.overlay()
                || !performance.venue().stage().inApp()) {
            return;
        }
        curiosity
                .draw(ideas.interruptions(view, story.beats().size()), left, dice)
                .ifPresent(quest -> {
                    spent += take(quest, performance, step, left);
                    story.rejoin(performance, view);
                });
    }

    /** Gives the number of actions that it took. */
    private int take(Quest quest, Performance performance, int step, int most) {
        int first = performance.lastAction();
        int seen = performance.detection().sightings().size();
        performance.note(Level.DETAIL, "Detour: " + quest.purpose());
        performance.within(
                Math.min(most, 2 * quest.cost() + 2),
                () -> quest.script().accept(new Detour(performance, step, quest.purpose())));
        if (performance.detection().sightings().size() > seen) {
            curiosity.paidOff(quest.idea());
        }
        return Math.max(1, performance.lastAction() - first);
    }
}
