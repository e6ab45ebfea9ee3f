package showrunner.prompts;

/** What a million tokens of each kind cost, in any one currency. */
public record Prices(double input, double output, double cachedInput, double cacheWrite) {
    private static final double MILLION = 1_000_000;

    public Prices {
        for (double price : new double[] {input, output, cachedInput, cacheWrite}) {
            if (!Double.isFinite(price) || price < 0) {
                throw new BadModelSettingsException("A price must be zero or more, not " + price + ".");
            }
        }
    }

    /** Prices with no discount for cached input, and the quarter that OpenAI and Anthropic add for writing to the cache. */
    public Prices(double input, double output) {
        this(input, output, input, input * 1.25);
    }

    /** The cost of a call. Its input includes what was read from the cache and what was written to it. */
    public double cost(long inputTokens, long outputTokens, long cacheReads, long cacheWrites) {
        long plain = Math.max(0, inputTokens - cacheReads - cacheWrites);
        return (plain * input + cacheReads * cachedInput + cacheWrites * cacheWrite + outputTokens * output) / MILLION;
    }
}
