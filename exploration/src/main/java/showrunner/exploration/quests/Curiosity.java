package showrunner.exploration.quests;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.RunSettings;
import showrunner.agents.suite.BadRunException;
import showrunner.checks.Suspicion;
import showrunner.device.Control;
import showrunner.language.Words;
import showrunner.scenarios.Scenario;
import showrunner.trace.Transition;

/** The side quests of one command: how many there may be, which have been taken, and which ideas have paid off. */
public final class Curiosity implements Function<Scenario, Diversion> {
    /** How much likelier an idea is once it has shown a bug somewhere. */
    private static final int LEAD = 4;

    final FollowUps followUps = new FollowUps();

    private final double share;
    private final Set<String> taken = new HashSet<>();
    private final Set<String> fruitful = new HashSet<>();

    /** @param level from 0, which follows the script, to 1, which gives detours half of a scenario's actions */
    public Curiosity(double level) {
        if (!(level >= 0 && level <= 1)) {
            throw new BadRunException("--curiosity must be from 0 to 1, not " + level + ".");
        }
        this.share = level / 2;
    }

    @Override
    public Diversion apply(Scenario scenario) {
        return share == 0 ? Diversion.NONE : new SideQuests(this);
    }

    static String tapping(Control control) {
        return "tap "
                + (control.role() == Control.Role.ITEM && control.id().isEmpty()
                        ? Words.plain(control.label())
                        : Suspicion.key(control));
    }

    int actions(RunSettings settings) {
        return (int) Math.ceil(share * settings.maxActions());
    }

    /** Draws a kind and then a quest of that kind, so that a screen's many controls do not crowd out the rest. */
    synchronized Optional<Quest> draw(List<Quest> quests, int mostActions, Random random) {
        Map<String, Quest> open = new LinkedHashMap<>();
        quests.stream()
                .filter(quest -> quest.cost() <= mostActions && !taken.contains(quest.key()))
                .forEach(quest -> open.putIfAbsent(quest.key(), quest));
        Map<Quest.Kind, Long> counts =
                open.values().stream().collect(Collectors.groupingBy(Quest::kind, Collectors.counting()));
        Quest best = null;
        double earliest = Double.MAX_VALUE;
        for (Quest quest : open.values()) {
            double weight = (double) quest.kind().weight
                    / counts.getOrDefault(quest.kind(), 1L)
                    * (fruitful.contains(quest.idea()) ? LEAD : 1);
            // Of independent exponential times, each is the earliest in proportion to its rate.
            double time = random.nextExponential() / weight;
            if (time < earliest) {
                earliest = time;
                best = quest;
            }
        }
        Optional<Quest> drawn = Optional.ofNullable(best);
        drawn.ifPresent(quest -> taken.add(quest.key()));
        return drawn;
    }

    synchronized void paidOff(String idea) {
        fruitful.add(idea);
    }

    /** What the story itself did to show a bug is worth doing elsewhere too. */
    void paidOff(Transition transition) {
        Control touched = transition.touched();
        switch (transition.kind()) {
            case LANDSCAPE, PORTRAIT -> paidOff("rotate");
            case BACKGROUND -> paidOff("background");
            case BACK -> paidOff("back");
            default -> Optional.ofNullable(touched).map(Curiosity::tapping).ifPresent(this::paidOff);
        }
    }
}
