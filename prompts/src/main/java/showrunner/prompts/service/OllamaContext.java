package showrunner.prompts.service;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import okhttp3.HttpUrl;

/** The size of the context with which Ollama has loaded a model. Its chat API does not tell. Thread-safe. */
public final class OllamaContext {
    private final Transport transport;
    private final Set<String> names;
    private OptionalLong known = OptionalLong.empty();

    public OllamaContext(Transport transport, String model) {
        this.transport = transport;
        this.names = Set.of(model, model + ":latest");
    }

    /** Empty for an old Ollama, and behind a gateway that passes on only the chat API. */
    public synchronized OptionalLong tokens() {
        if (known.isEmpty()) {
            known = ask();
        }
        return known;
    }

    private OptionalLong ask() {
        HttpUrl loaded = Objects.requireNonNull(transport.endpoint().url().resolve("../api/ps"));
        try {
            JsonNode models =
                    transport.call(() -> transport.exchange(loaded, null)).path("models");
            return models.valueStream()
                    .filter(model -> names.stream().anyMatch(model.path("name").asText()::equalsIgnoreCase))
                    .mapToLong(model -> model.path("context_length").asLong())
                    .filter(tokens -> tokens > 0)
                    .findFirst();
        } catch (ServiceFault e) {
            return OptionalLong.empty();
        }
    }
}
