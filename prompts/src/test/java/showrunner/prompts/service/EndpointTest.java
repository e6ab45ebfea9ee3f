package showrunner.prompts.service;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.prompts.ModelSettings;

/** Addresses are only worked out here; no request is made. */
class EndpointTest {
    @ParameterizedTest
    @CsvSource({
        "openai:m, https://team.openai.azure.com, https://team.openai.azure.com/openai/v1/, api-key",
        "openai:m, https://generativelanguage.googleapis.com/, https://generativelanguage.googleapis.com/v1beta/openai/, Authorization",
        "openai:m, https://team.openai.azure.com/openai/, https://team.openai.azure.com/openai/v1/, api-key",
        "openai:m, https://generativelanguage.googleapis.com/v1beta, https://generativelanguage.googleapis.com/v1beta/openai/, Authorization",
        "openai:m, http://models.example:11434, http://models.example:11434/v1/, Authorization",
        "openai:m, http://models.example/v1/chat/completions, http://models.example/v1/, Authorization",
        "anthropic:m, https://gateway.example/claude/, https://gateway.example/claude/v1/, x-api-key"
    })
    void anAddressIsCompletedAsItsServiceNeeds(String model, String given, String base, String keyHeader) {
        Endpoint endpoint = Endpoint.of(ModelSettings.parse(model).withBaseUrl(given));

        assertThat(endpoint.base()).isEqualTo(base);
        assertThat(endpoint.headers("k").build().names()).contains(keyHeader);
    }
}
