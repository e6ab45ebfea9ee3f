package showrunner.prompts;

import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.prompts.ModelStandIn.KEY;
import static showrunner.prompts.ModelStandIn.TAP;
import static showrunner.prompts.ModelStandIn.completion;
import static showrunner.prompts.ModelStandIn.json;
import static showrunner.prompts.ModelStandIn.question;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.prompts.ModelStandIn.Tap;

class OpenAiRequestTest {
    @RegisterExtension
    static final ModelStandIn service = new ModelStandIn();

    @BeforeEach
    void answer() {
        service.answers(completion(TAP));
    }

    @Test
    void sendsStableTextsFirstThenPicturesAtHighDetailUnderAStrictSchemaAndNothingElse() {
        Picture screen = new Picture("The screen", new byte[] {1, 2, 3}, "image/jpeg");

        Answer<Tap> answer = service.model()
                .ask(new Question<>(
                        "Player",
                        "You play apps.",
                        List.of("The story", " ", "So far"),
                        "Größe 世界?",
                        List.of(screen),
                        Tap.class,
                        tap -> Optional.empty()));

        assertThat(answer)
                .isEqualTo(new Answer<>(new Tap("It is the Play button", 7), new Usage(1, 1, 1000, 50, 400, null)));
        assertThat(service.sent(0)).isEqualTo(json("""
                {"model":"vision",
                 "messages":[
                   {"role":"system","content":"You play apps."},
                   {"role":"user","content":[
                     {"type":"text","text":"The story\\n\\nSo far\\n\\nGröße 世界?"},
                     {"type":"text","text":"The screen"},
                     {"type":"image_url","image_url":{"url":"data:image/jpeg;base64,AQID","detail":"high"}}]}],
                 "response_format":{"type":"json_schema","json_schema":{"name":"Tap","strict":true,"schema":
                   {"type":"object","properties":{"reason":{"type":"string"},"cell":{"type":"integer"}},
                    "required":["reason","cell"],"additionalProperties":false}}}}
                """));
        assertThat(service.sent(0)
                        .at("/response_format/json_schema/schema/properties")
                        .fieldNames())
                .toIterable()
                .containsExactly("reason", "cell");
        assertThat(service.requests().get(0).getUrl()).isEqualTo("/v1/chat/completions");
        assertThat(service.requests().get(0).getHeader("Authorization")).isEqualTo("Bearer " + KEY);
    }

    @ParameterizedTest
    @CsvSource({
        "openai:gemma-3, system user assistant user",
        "openai:gpt-oss-20b, system user assistant user",
        "openai:gpt-5.6, system user user user assistant user"
    })
    void rolesAlternateEvenAfterAnEmptyAnswerUnlessTheModelCachesByMessage(String model, String roles) {
        service.answers(completion(""), completion(TAP));

        service.model(service.settings(model))
                .ask(new Question<>(
                        "Player", "Play.", List.of("a", "b"), "Where?", List.of(), Tap.class, tap -> Optional.empty()));

        assertThat(service.sent(1).path("messages").findValuesAsText("role")).containsExactly(roles.split(" "));
    }

    @Test
    void tokensWrittenToTheCacheCostAQuarterMoreUnlessPriced() {
        service.answers(okJson("""
                {"choices":[{"message":{"content":%s}}],"usage":{"prompt_tokens":3000,"completion_tokens":0,
                 "prompt_tokens_details":{"cached_tokens":0,"cache_write_tokens":2000}}}""".formatted(ModelStandIn.quoted(TAP))));

        assertThat(service.model(service.settings("openai:gpt-5.6").withPrices(new Prices(4, 20)))
                        .ask(question())
                        .usage()
                        .cost())
                .isEqualTo(0.014);
    }

    @ParameterizedTest
    @CsvSource({
        "/openai/deployments/eyes, /openai/deployments/eyes/chat/completions?api-version=2024-10-21",
        "/openai/responses?api-version=2025-04-01-preview, /openai/v1/chat/completions",
        "/openai/v1?api-version=preview, /openai/v1/chat/completions?api-version=preview"
    })
    void anAddressFromAzuresPortalIsMadeOneThatAzureTakes(String pasted, String asked) {
        service.model(service.settings("openai:eyes").withBaseUrl(service.address() + pasted))
                .ask(question());

        assertThat(service.requests().get(0).getUrl()).isEqualTo(asked);
    }

    @Test
    void aLocalServerGetsNoKeyAndNoProtocolUpgrade() {
        service.model(service.settings("openai:vision").withKey(null)).ask(question());

        assertThat(service.requests().get(0).getAllHeaderKeys())
                .containsExactlyInAnyOrder(
                        "Accept",
                        "Accept-Encoding",
                        "Connection",
                        "Content-Length",
                        "Content-Type",
                        "Host",
                        "User-Agent");
    }

    @Test
    void aDeploymentAtAzureKeepsItsVersionAndTakesTheKeyInItsOwnHeader() {
        String pasted = service.address() + "/openai/deployments/eyes/chat/completions?api-version=2024-10-21";

        service.model(service.settings("openai:vision").withBaseUrl(pasted)).ask(question());

        LoggedRequest request = service.requests().get(0);
        assertThat(request.getUrl()).isEqualTo("/openai/deployments/eyes/chat/completions?api-version=2024-10-21");
        assertThat(request.getHeader("api-key")).isEqualTo(KEY);
        assertThat(request.containsHeader("Authorization")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"openai:qwen2.5vl:7b, max_tokens", "openai:gpt-5-mini, max_completion_tokens"})
    void tuningIsSentWhenSetUnderTheNameThatTheModelReads(String model, String limit) {
        service.model(service.settings(model).withTuning(0.2, 900, "low")).ask(question());

        assertThat(((ObjectNode) service.sent(0)).<JsonNode>without(List.of("messages", "response_format", "model")))
                .isEqualTo(json("{\"temperature\":0.2,\"reasoning_effort\":\"low\",\"" + limit + "\":900}"));
    }
}
