package showrunner.prompts;

import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.prompts.ModelStandIn.KEY;
import static showrunner.prompts.ModelStandIn.TAP;
import static showrunner.prompts.ModelStandIn.json;
import static showrunner.prompts.ModelStandIn.question;
import static showrunner.prompts.ModelStandIn.quoted;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import showrunner.prompts.ModelStandIn.Tap;

class AnthropicTest {
    @RegisterExtension
    static final ModelStandIn service = new ModelStandIn();

    private static ResponseDefinitionBuilder message(String content, String stop) {
        return okJson("""
                {"id":"m1","type":"message","role":"assistant","model":"vision","content":[%s],"stop_reason":"%s",
                 "usage":{"input_tokens":100,"output_tokens":50,"cache_read_input_tokens":2000,"cache_creation_input_tokens":400}}
                """.formatted(content, stop));
    }

    private static String text(String text) {
        return "{\"type\":\"text\",\"text\":" + quoted(text) + "}";
    }

    @Test
    void usesItsOwnApiWithASchemaAndAtMostFourCachePoints() {
        service.answers(message(text(TAP), "end_turn"));
        Picture screen = new Picture("The screen", new byte[] {1, 2, 3}, "image/png");

        service.model(service.settings("anthropic:vision")
                        .withBaseUrl(service.address())
                        .withTuning(null, null, "low"))
                .ask(new Question<>(
                        "Player",
                        "Play.",
                        List.of("a", "b", "c", "d"),
                        "Where?",
                        List.of(screen),
                        Tap.class,
                        tap -> Optional.empty()));

        assertThat(service.sent(0)).isEqualTo(json("""
                {"model":"vision","max_tokens":32000,"stream":false,
                 "system":[{"type":"text","text":"Play.","cache_control":{"type":"ephemeral"}}],
                 "messages":[
                   {"role":"user","content":[{"type":"text","text":"a","cache_control":{"type":"ephemeral"}}]},
                   {"role":"user","content":[{"type":"text","text":"b"}]},
                   {"role":"user","content":[{"type":"text","text":"c","cache_control":{"type":"ephemeral"}}]},
                   {"role":"user","content":[{"type":"text","text":"d","cache_control":{"type":"ephemeral"}}]},
                   {"role":"user","content":[{"type":"text","text":"Where?"},{"type":"text","text":"The screen"},
                     {"type":"image","source":{"type":"base64","media_type":"image/png","data":"AQID"}}]}],
                 "output_config":{"effort":"low","format":{"type":"json_schema","schema":
                   {"type":"object","properties":{"reason":{"type":"string"},"cell":{"type":"integer"}},
                    "required":["reason","cell"],"additionalProperties":false}}}}
                """));
        LoggedRequest request = service.requests().get(0);
        assertThat(request.getUrl()).isEqualTo("/v1/messages");
        assertThat(request.getHeader("x-api-key")).isEqualTo(KEY);
        assertThat(request.getHeader("anthropic-version")).isEqualTo("2023-06-01");
    }

    @Test
    void cacheReadsAndWritesCountAsInputAtTheirOwnPrices() {
        service.answers(
                message("{\"type\":\"thinking\",\"thinking\":\"{hm}\",\"signature\":\"s\"}," + text(TAP), "end_turn"));

        Usage usage = service.model(service.settings("anthropic:vision").withPrices(new Prices(4, 20, 0.5, 5)))
                .ask(question())
                .usage();

        assertThat(usage).isEqualTo(new Usage(1, 0, 2500, 50, 2000, 0.0044));
    }

    @Test
    void aRefusedOrCutOffAnswerIsAskedAgainAndAnOverloadWaitedOut() {
        service.answers(
                message("", "refusal"), status(529), message(text(TAP), "max_tokens"), message(text(TAP), "end_turn"));

        assertThat(service.model(service.settings("anthropic:vision"))
                        .ask(question())
                        .usage()
                        .calls())
                .isEqualTo(3);
        assertThat(service.sent(1).toString()).contains("refused");
        assertThat(service.sent(3).toString()).contains("cut off");
    }
}
