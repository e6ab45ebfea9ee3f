package showrunner.prompts;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import showrunner.prompts.service.Retries;
import showrunner.prompts.service.ServiceReply;

/** Makes one model's calls within the budget, and bills them at its prices. */
final class Meter {
    private final @Nullable Prices prices;
    private final Budget budget;
    private final Retries retries;

    Meter(ModelSettings settings, Budget budget, Retries retries) {
        budget.requirePrices(settings);
        this.prices = settings.prices();
        this.budget = budget;
        this.retries = retries;
    }

    static Usage usage(@Nullable Prices prices, int images, ServiceReply.Count tokens) {
        Double cost = prices == null
                ? null
                : prices.cost(tokens.input(), tokens.output(), tokens.cacheReads(), tokens.cacheWrites());
        return new Usage(1, images, tokens.input(), tokens.output(), tokens.cacheReads(), cost);
    }

    /** @param billed the tokens that the result says it took */
    <T> Answer<T> call(
            int images, ServiceReply.Count expected, Supplier<T> request, Function<T, ServiceReply.Count> billed) {
        Usage estimate = usage(prices, images, expected);
        try {
            budget.reserve(estimate);
            Usage actual = Usage.NONE;
            try {
                T result = retries.call(request);
                actual = usage(prices, images, billed.apply(result));
                return new Answer<>(result, actual);
            } finally {
                budget.settle(estimate, actual);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ModelServiceException("Interrupted while waiting for the model.");
        }
    }
}
