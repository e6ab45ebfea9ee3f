package showrunner.prompts.service;

import org.jspecify.annotations.Nullable;

/**
 * What a service sent back.
 *
 * @param tokens null when the service reported none
 * @param fromOllama whether the service says that it is Ollama, which cuts a long prompt without a word
 */
public record ServiceReply(
        String text, Ending ending, @Nullable Count tokens, boolean fromOllama) {
    public enum Ending {
        COMPLETE,
        CUT_OFF,
        REFUSED
    }

    /** @param input all of it, what was read from and written to the cache included */
    public record Count(long input, long output, long cacheReads, long cacheWrites) {}
}
