package showrunner.prompts;

import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import com.github.tomakehurst.wiremock.junit5.WireMockRuntimeInfo;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.imageio.ImageIO;
import showrunner.prompts.service.Retries;

/** A model's service on loopback, and models that talk to it without ever sleeping. */
final class ModelStandIn extends WireMockExtension {
    static final String KEY = "sk-dummy-0123456789/abcdef";
    static final String TAP = "{\"reason\":\"It is the Play button\",\"cell\":7}";
    private static final ObjectMapper JSON = new ObjectMapper();

    final List<Duration> waits = new CopyOnWriteArrayList<>();
    final List<String> notes = new CopyOnWriteArrayList<>();

    record Tap(String reason, int cell) {}

    ModelStandIn() {
        super(extensionOptions()
                .options(wireMockConfig().bindAddress("127.0.0.1").dynamicPort()));
    }

    @Override
    protected void onBeforeEach(WireMockRuntimeInfo info) {
        waits.clear();
        notes.clear();
    }

    String address() {
        return "http://127.0.0.1:" + getPort();
    }

    ModelSettings settings(String model) {
        return ModelSettings.parse(model).withBaseUrl(address() + "/v1").withKey(KEY);
    }

    Model model() {
        return model(settings("openai:vision"), new Budget(Long.MAX_VALUE, null));
    }

    Model model(ModelSettings settings) {
        return model(settings, new Budget(Long.MAX_VALUE, null));
    }

    Model model(ModelSettings settings, Budget budget) {
        return new TypedModel(settings, meter(settings, budget));
    }

    Meter meter(ModelSettings settings, Budget budget) {
        return new Meter(settings, budget, new Retries(settings, waits::add, notes::add));
    }

    /** Gives these responses in turn, and the last one from then on. */
    void answers(ResponseDefinitionBuilder... responses) {
        for (int i = 0; i < responses.length; i++) {
            stubFor(post(anyUrl())
                    .inScenario("turns")
                    .whenScenarioStateIs(i == 0 ? Scenario.STARTED : "turn " + i)
                    .willSetStateTo(
                            responses.length == 1 ? Scenario.STARTED : "turn " + Math.min(i + 1, responses.length - 1))
                    .willReturn(responses[i]));
        }
    }

    List<LoggedRequest> requests() {
        return findAll(anyRequestedFor(anyUrl()));
    }

    JsonNode sent(int index) {
        return json(requests().get(index).getBodyAsString());
    }

    static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String quoted(String text) {
        return JSON.getNodeFactory().textNode(text).toString();
    }

    static ResponseDefinitionBuilder completion(String text) {
        return completion("\"content\":" + quoted(text), "stop");
    }

    static ResponseDefinitionBuilder completion(String message, String finish) {
        return okJson("""
                {"id":"c1","object":"chat.completion","created":1,"model":"vision",
                 "choices":[{"index":0,"finish_reason":"%s","message":{"role":"assistant",%s}}],
                 "usage":{"prompt_tokens":1000,"completion_tokens":50,"total_tokens":1050,"prompt_tokens_details":{"cached_tokens":400}}}
                """.formatted(finish, message));
    }

    static Question<Tap> question() {
        return Question.of("Player", "You play apps.", "Where is Play?", Tap.class);
    }

    static Picture picture(int width, int height) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_BINARY), "png", png);
        return new Picture("The screen", png.toByteArray(), "image/png");
    }
}
