package showrunner.graph;

import java.util.List;

/**
 * The moment that oracles are wanted for.
 *
 * @param step the scenario's step being played, or empty
 * @param action what was just done, as a sentence such as {@code Tap "Save"}, or empty
 * @param screenTexts the texts on the screen; none when they are unknown
 * @param history the scenario's preconditions and the steps played before, oldest first
 * @param limit the most hints of each kind
 */
public record OracleQuery(String step, String action, List<String> screenTexts, List<String> history, int limit) {
    public OracleQuery {
        screenTexts = List.copyOf(screenTexts);
        history = List.copyOf(history);
    }
}
