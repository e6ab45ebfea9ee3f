package showrunner.language;

import java.util.List;

/**
 * What a step means, for telling whether two steps mean the same. Steps with equal meanings need no further test.
 *
 * @param group what must agree exactly: the actions, their polarity, directions and values. Steps of different
 *     groups never mean the same, so a clustering need only compare within a group.
 * @param terms what the step acts on, as sorted stems with one name for each thing
 * @param circumstances the step's other terms: where, with whom, to what end
 */
public record StepMeaning(String group, List<String> terms, List<String> circumstances) {

    public StepMeaning {
        terms = List.copyOf(terms);
        circumstances = List.copyOf(circumstances);
    }

    /** Equal exactly for equal meanings. */
    public String key() {
        return group + "|" + String.join(" ", terms) + "|" + String.join(" ", circumstances);
    }
}
