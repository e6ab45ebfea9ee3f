package showrunner.prompts;

import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static showrunner.prompts.ModelStandIn.json;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmbeddingClientTest {
    @RegisterExtension
    static final ModelStandIn service = new ModelStandIn();

    private final Budget budget = new Budget(Long.MAX_VALUE, null);

    private EmbeddingClient client() {
        return Models.embeddings(service.settings("openai:small"), budget);
    }

    private static ResponseDefinitionBuilder vectors(int count) {
        return okJson("{\"data\":[" + String.join(",", Collections.nCopies(count, "{\"embedding\":[1,0]}")) + "]}");
    }

    @Test
    void givesUnitVectorsInTheOrderOfTheTextsAndBillsThem() {
        service.answers(
                okJson(
                        "{\"data\":[{\"index\":1,\"embedding\":[0,2]},{\"index\":0,\"embedding\":[3,4]}],\"usage\":{\"prompt_tokens\":9}}"));
        EmbeddingClient client = client();

        assertThat(client.embed(List.of("Tap Play", ""))).containsExactly(new float[] {0.6f, 0.8f}, new float[] {0, 1});

        assertThat(service.requests()).extracting(LoggedRequest::getUrl).containsExactly("/v1/embeddings");
        assertThat(service.sent(0))
                .isEqualTo(json("{\"model\":\"small\",\"encoding_format\":\"float\",\"input\":[\"Tap Play\",\"-\"]}"));
        assertThat(budget.spent().inputTokens()).isEqualTo(9);
    }

    @Test
    void manyTextsGoInBatches() {
        service.answers(vectors(96), vectors(4));

        assertThat(client().embed(Collections.nCopies(100, "Tap"))).hasSize(100);
        assertThat(service.sent(1).path("input")).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"data":[{"embedding":[1,0]}]}                       | 1 vectors for 2 texts
            {"data":[{"embedding":[1,0]},{"embedding":[1]}]}     | 1 dimensions after one of 2
            {"data":[{"embedding":[1,0]},{"embedding":[0,0]}]}   | no usable vector
            """)
    void vectorsThatCannotBeRightAreRefused(String body, String message) {
        service.answers(okJson(body));

        assertThatThrownBy(() -> client().embed(List.of("a", "b")))
                .isInstanceOf(ModelServiceException.class)
                .hasMessageContaining(message);
    }
}
