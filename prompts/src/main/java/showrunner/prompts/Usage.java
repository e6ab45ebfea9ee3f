package showrunner.prompts;

import org.jspecify.annotations.Nullable;

/**
 * What was spent on a model.
 *
 * @param inputTokens all of the input, the cached part included
 * @param cost in the currency of the prices, or null when none are configured
 */
public record Usage(
        int calls,
        int images,
        long inputTokens,
        long outputTokens,
        long cachedTokens,
        @Nullable Double cost) {
    public static final Usage NONE = new Usage(0, 0, 0, 0, 0, null);

    public Usage plus(Usage other) {
        return new Usage(
                calls + other.calls,
                images + other.images,
                inputTokens + other.inputTokens,
                outputTokens + other.outputTokens,
                cachedTokens + other.cachedTokens,
                sum(cost, other.cost));
    }

    public long tokens() {
        return inputTokens + outputTokens;
    }

    private static @Nullable Double sum(@Nullable Double first, @Nullable Double second) {
        if (first == null) {
            return second;
        }
        return second == null ? first : first + second;
    }
}
