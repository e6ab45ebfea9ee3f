package showrunner.prompts.service;

import java.util.Map;
import okhttp3.HttpUrl;
import showrunner.prompts.BadModelSettingsException;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Provider;

/** Where a service's API lies and what sets it apart, told from the base URL that the user gave. */
record Endpoint(HttpUrl url, Provider provider) {
    private static final int OLLAMA_PORT = 11434;

    static Endpoint of(ModelSettings settings) {
        HttpUrl given = HttpUrl.parse(settings.baseUrl().toString());
        if (given == null) {
            throw new BadModelSettingsException("--base-url is not an address that can be reached over http or https.");
        }
        Endpoint endpoint = new Endpoint(given, settings.provider());
        String path = given.encodedPath().replaceFirst("(/chat/completions|/messages|/embeddings)?/?$", "");
        return new Endpoint(
                given.newBuilder().encodedPath(endpoint.complete(path) + "/").build(), settings.provider());
    }

    /** Adds what people leave out when they paste a service's address. */
    private String complete(String path) {
        if (provider == Provider.ANTHROPIC) {
            return path.endsWith("/v1") ? path : path + "/v1";
        }
        if (!path.isEmpty()) {
            return path;
        }
        if (azure()) {
            return "/openai/v1";
        }
        if (url.host().equals("generativelanguage.googleapis.com")) {
            return "/v1beta/openai";
        }
        return url.port() == OLLAMA_PORT || openAi() ? "/v1" : "";
    }

    /** The address with no query, for libraries that append to it. */
    String base() {
        return url.newBuilder().query(null).fragment(null).toString();
    }

    Map.Entry<String, String> keyHeader(String key) {
        if (provider == Provider.ANTHROPIC) {
            return Map.entry("x-api-key", key);
        }
        return azure() ? Map.entry("api-key", key) : Map.entry("Authorization", "Bearer " + key);
    }

    /** OpenAI's reasoning models refuse {@code max_tokens}, and Ollama ignores its successor. */
    boolean takesMaxCompletionTokens(String model) {
        return openAi() || azure() || model.matches("(.*/)?(o\\d|gpt-([5-9]|\\d\\d)).*");
    }

    boolean needsKey() {
        return openAi() || url.host().equals("api.anthropic.com");
    }

    private boolean openAi() {
        return url.host().equals("api.openai.com");
    }

    private boolean azure() {
        return url.host().matches(".*\\.(openai|cognitiveservices|services\\.ai)\\.azure\\.(com|us|cn)")
                || url.encodedPath().contains("/openai/deployments/")
                || url.queryParameter("api-version") != null;
    }
}
