package showrunner.prompts;

import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Which model to ask, where and how. Start from {@link #parse}; each {@code with} method takes null for "not set".
 *
 * @param key never printed; may be absent when the base URL is not the provider's own
 * @param timeout for one request
 * @param temperature like the output limit and the effort, sent only when set, since some models refuse it
 */
public record ModelSettings(
        Provider provider,
        String name,
        URI baseUrl,
        @Nullable String key,
        Duration timeout,
        @Nullable Prices prices,
        @Nullable Double temperature,
        @Nullable Integer maxOutputTokens,
        @Nullable String reasoningEffort) {
    private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(120);

    public ModelSettings {
        key = key == null || key.isBlank() ? null : key.strip();
        if (key != null && !key.chars().allMatch(c -> c > ' ' && c < 127)) {
            throw new BadModelSettingsException(
                    provider.keyVariable() + " holds a space, a line break or another character that no key has.");
        }
        if (timeout.toMillis() <= 0 || timeout.toHours() > 24) {
            throw new BadModelSettingsException("A model's time-out must be more than 0 seconds and at most a day.");
        }
        if (maxOutputTokens != null && maxOutputTokens <= 0) {
            throw new BadModelSettingsException("A model's output limit must be more than 0 tokens.");
        }
    }

    /** Reads {@code openai:NAME} or {@code anthropic:NAME}. The name may hold colons, as Ollama's do. */
    public static ModelSettings parse(String model) {
        String[] parts = model.split(":", 2);
        for (Provider provider : Provider.values()) {
            if (parts.length == 2 && !parts[1].isBlank() && provider.word().equalsIgnoreCase(parts[0].strip())) {
                return new ModelSettings(
                        provider, parts[1].strip(), provider.address(), null, DEFAULT_TIMEOUT, null, null, null, null);
            }
        }
        throw new BadModelSettingsException(
                "Unknown model \"" + model + "\". Use builtin, openai:NAME or anthropic:NAME;"
                        + " for another service, openai:NAME with --base-url.");
    }

    public ModelSettings withBaseUrl(@Nullable String url) {
        URI address = url == null || url.isBlank() ? provider.address() : address(url.strip());
        return new ModelSettings(
                provider, name, address, key, timeout, prices, temperature, maxOutputTokens, reasoningEffort);
    }

    public ModelSettings withKey(@Nullable String key) {
        return new ModelSettings(
                provider, name, baseUrl, key, timeout, prices, temperature, maxOutputTokens, reasoningEffort);
    }

    public ModelSettings withTimeout(@Nullable Duration timeout) {
        Duration limit = timeout == null ? DEFAULT_TIMEOUT : timeout;
        return new ModelSettings(
                provider, name, baseUrl, key, limit, prices, temperature, maxOutputTokens, reasoningEffort);
    }

    public ModelSettings withPrices(@Nullable Prices prices) {
        return new ModelSettings(
                provider, name, baseUrl, key, timeout, prices, temperature, maxOutputTokens, reasoningEffort);
    }

    public ModelSettings withTuning(
            @Nullable Double temperature, @Nullable Integer maxOutputTokens, @Nullable String reasoningEffort) {
        return new ModelSettings(
                provider, name, baseUrl, key, timeout, prices, temperature, maxOutputTokens, reasoningEffort);
    }

    /** The model as the user names it, such as {@code openai:gpt-4o}. */
    public String label() {
        return provider.word() + ":" + name;
    }

    /** Leaves out the key, and the address's query, where some services take one. */
    @Override
    public String toString() {
        return label() + " at " + baseUrl.getScheme() + "://" + baseUrl.getRawAuthority() + baseUrl.getRawPath();
    }

    private static URI address(String url) {
        String advice = "--base-url must be an http or https address, such as http://localhost:11434/v1.";
        try {
            URI address = new URI(url);
            String scheme = String.valueOf(address.getScheme()).toLowerCase(Locale.ROOT);
            if (!scheme.matches("https?") || address.getRawAuthority() == null || address.getPort() > 65_535) {
                throw new BadModelSettingsException(advice);
            }
            if (address.getRawAuthority().contains("@")) {
                throw new BadModelSettingsException("--base-url must not hold a user name or password.");
            }
            return address;
        } catch (URISyntaxException e) {
            throw new BadModelSettingsException(advice);
        }
    }
}
