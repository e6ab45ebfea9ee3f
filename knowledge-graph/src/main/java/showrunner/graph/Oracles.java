package showrunner.graph;

import java.util.List;

/**
 * What the tracker knows about one moment.
 *
 * @param expected what should happen now
 * @param symptoms what has gone wrong here before; never a statement of what should happen
 * @param ideas oracles whose preconditions this run has not met: ideas for side quests, not for judging
 */
public record Oracles(List<Hint> expected, List<Hint> symptoms, List<Hint> ideas) {
    public static final Oracles NONE = new Oracles(List.of(), List.of(), List.of());

    public Oracles {
        expected = List.copyOf(expected);
        symptoms = List.copyOf(symptoms);
        ideas = List.copyOf(ideas);
    }
}
