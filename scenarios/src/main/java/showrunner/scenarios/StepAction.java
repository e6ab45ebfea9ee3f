package showrunner.scenarios;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One action found in a step.
 *
 * @param target the control's words, without quotes, or empty
 * @param value the literal text to type or the option to choose, or what {@link Verb} says; null when left open
 * @param direction up, down, left or right, for a scroll or a swipe
 * @param scope the row or place that holds the target ("Episode 3" in "Tap Play next to Episode 3"), or empty
 * @param times how often to do it, at least 1
 * @param verbWord the verb's base form as written ("remove", "turn off"), which is often the control's label
 * @param alternatives other readings that are nearly as likely, best first
 * @param text the clause that the action came from
 */
public record StepAction(
        Verb verb,
        String target,
        @Nullable String value,
        @Nullable String direction,
        String scope,
        Polarity polarity,
        int times,
        String verbWord,
        List<Verb> alternatives,
        String text) {

    public StepAction {
        alternatives = List.copyOf(alternatives);
    }
}
