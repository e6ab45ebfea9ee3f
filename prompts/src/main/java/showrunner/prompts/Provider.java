package showrunner.prompts;

import java.net.URI;
import java.util.Locale;

/** The API that a model is asked through. */
public enum Provider {
    /** OpenAI, and every service that speaks its Chat Completions API. */
    OPENAI("https://api.openai.com/v1"),
    ANTHROPIC("https://api.anthropic.com/v1");

    private final String address;

    Provider(String address) {
        this.address = address;
    }

    /** The word before the colon in {@code openai:NAME}. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The environment variable in which callers look for the key. */
    public String keyVariable() {
        return name() + "_API_KEY";
    }

    URI address() {
        return URI.create(address);
    }
}
