package showrunner.reports.journal;

import org.jspecify.annotations.Nullable;

/**
 * What an agent used of a model.
 *
 * @param cost in the currency of the configured prices; null when there are none
 */
public record Spend(
        int calls,
        int images,
        long inputTokens,
        long outputTokens,
        long cachedTokens,
        @Nullable Double cost) {
    public static final Spend NONE = new Spend(0, 0, 0, 0, 0, null);

    public Spend plus(Spend other) {
        Double sum = cost;
        if (other.cost != null) {
            sum = cost == null ? other.cost : Double.valueOf(cost + other.cost);
        }
        return new Spend(
                calls + other.calls,
                images + other.images,
                inputTokens + other.inputTokens,
                outputTokens + other.outputTokens,
                cachedTokens + other.cachedTokens,
                sum);
    }
}
