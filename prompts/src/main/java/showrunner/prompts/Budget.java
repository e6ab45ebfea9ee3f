package showrunner.prompts;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The limit on tokens and money that all models of a command share.
 *
 * <p>A call reserves its estimate before it starts and is then charged what the service reports, so threads cannot
 * slip under the limit together. Once a call has been refused, all later ones are.
 */
public final class Budget {
    private final long maxTokens;
    private final @Nullable Double maxCost;
    private final List<Usage> reserved = new ArrayList<>();
    private Usage spent = Usage.NONE;
    private @Nullable String refusal;

    /** @param maxCost null for no limit on money */
    public Budget(long maxTokens, @Nullable Double maxCost) {
        if (maxTokens <= 0) {
            throw new BadModelSettingsException("--max-tokens must be more than 0, not " + maxTokens + ".");
        }
        if (maxCost != null && !(Double.isFinite(maxCost) && maxCost > 0)) {
            throw new BadModelSettingsException("--max-cost must be more than 0, not " + maxCost + ".");
        }
        this.maxTokens = maxTokens;
        this.maxCost = maxCost;
    }

    public synchronized Usage spent() {
        return spent;
    }

    void requirePrices(ModelSettings settings) {
        if (maxCost != null && settings.prices() == null) {
            throw new BadModelSettingsException("--max-cost needs the prices of " + settings.label()
                    + ". Put them in the configuration, or limit with --max-tokens.");
        }
    }

    /** Sets the estimate aside until {@link #settle}. Waits when only the calls in flight are in the way. */
    synchronized void reserve(Usage estimate) throws InterruptedException {
        while (refusal == null) {
            if (passedLimit(reserved.stream().reduce(spent.plus(estimate), Usage::plus))
                    .isEmpty()) {
                reserved.add(estimate);
                return;
            }
            refusal = passedLimit(spent.plus(estimate)).orElse(null);
            if (refusal == null) {
                wait();
            }
        }
        throw new BudgetExceededException(refusal);
    }

    synchronized void settle(Usage estimate, Usage actual) {
        reserved.remove(estimate);
        spent = spent.plus(actual);
        notifyAll();
    }

    private Optional<String> passedLimit(Usage total) {
        if (total.tokens() > maxTokens) {
            return Optional.of(String.format(
                    Locale.ROOT,
                    "The next call would pass the budget of %,d tokens (%,d are spent). Raise --max-tokens to go on.",
                    maxTokens,
                    spent.tokens()));
        }
        if (maxCost != null && total.cost() != null && total.cost() > maxCost) {
            return Optional.of("The next call would pass the cost limit of %s (%s is spent). Raise --max-cost to go on."
                    .formatted(amount(maxCost), amount(spent.cost())));
        }
        return Optional.empty();
    }

    private static String amount(@Nullable Double money) {
        return new BigDecimal(money == null ? 0 : money, new MathContext(4))
                .stripTrailingZeros()
                .toPlainString();
    }
}
