package showrunner.prompts.service;

import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import showrunner.prompts.BadModelSettingsException;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Provider;

/** Where a service's API lies and what sets it apart, told from the base URL that the user gave. */
record Endpoint(HttpUrl url, Provider provider) {
    private static final int OLLAMA_PORT = 11434;
    /** The first stable version of the API by deployment that takes a JSON schema. */
    private static final String AZURE_VERSION = "2024-10-21";

    static Endpoint of(ModelSettings settings) {
        HttpUrl given = HttpUrl.parse(settings.baseUrl().toString());
        if (given == null) {
            throw new BadModelSettingsException("--base-url is not an address that can be reached over http or https.");
        }
        Endpoint endpoint = new Endpoint(given, settings.provider());
        String path = endpoint.complete(
                given.encodedPath().replaceFirst("(/chat/completions|/responses|/messages|/embeddings)?/?$", ""));
        HttpUrl.Builder url = given.newBuilder().encodedPath(path + "/");
        String version = given.queryParameter("api-version");
        if (path.contains("/openai/deployments/") && version == null) {
            url.addQueryParameter("api-version", AZURE_VERSION);
        } else if (path.endsWith("/openai/v1") && version != null && version.matches("\\d{4}-.*")) {
            // Azure's portal shows dated versions, which its newer API refuses.
            url.removeAllQueryParameters("api-version");
        }
        return new Endpoint(url.build(), settings.provider());
    }

    /** Adds what people leave out when they paste a service's address. */
    private String complete(String path) {
        if (provider == Provider.ANTHROPIC) {
            return path.endsWith("/v1") ? path : path + "/v1";
        }
        if (azure() && path.matches("(/openai)?")) {
            return "/openai/v1";
        }
        if (url.host().equals("generativelanguage.googleapis.com") && path.matches("(/v1|/v1beta)?(/models)?")) {
            return "/v1beta/openai";
        }
        return path.isEmpty() && (url.port() == OLLAMA_PORT || openAi()) ? "/v1" : path;
    }

    /** The address with no query, for libraries that append to it. */
    String base() {
        return url.newBuilder().query(null).fragment(null).toString();
    }

    Headers.Builder headers(@Nullable String key) {
        Headers.Builder headers = new Headers.Builder();
        if (provider == Provider.ANTHROPIC) {
            headers.add("anthropic-version", "2023-06-01");
            return key == null ? headers : headers.add("x-api-key", key);
        }
        if (key == null) {
            return headers;
        }
        return azure() ? headers.add("api-key", key) : headers.add("Authorization", "Bearer " + key);
    }

    /** OpenAI's reasoning models refuse {@code max_tokens}, and Ollama ignores its successor. */
    boolean takesMaxCompletionTokens(String model) {
        return azure() || cachesByMessage(model);
    }

    /** OpenAI's newer models find a cached prompt only up to the end of a message, and take any order of roles. */
    boolean cachesByMessage(String model) {
        return openAi() || model.matches("(.*/)?(o\\d|gpt-([5-9]|\\d\\d)).*");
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
