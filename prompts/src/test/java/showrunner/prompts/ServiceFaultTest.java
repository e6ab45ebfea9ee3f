package showrunner.prompts;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static showrunner.prompts.ModelStandIn.KEY;
import static showrunner.prompts.ModelStandIn.TAP;
import static showrunner.prompts.ModelStandIn.completion;
import static showrunner.prompts.ModelStandIn.question;

import com.github.tomakehurst.wiremock.http.Fault;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServiceFaultTest {
    @RegisterExtension
    static final ModelStandIn service = new ModelStandIn();

    @Test
    void aRateLimitIsWaitedOutForAsLongAsTheServiceAsks() {
        service.answers(
                status(429).withHeader("Retry-After", "7"),
                status(429).withHeader("Retry-After-Ms", "250"),
                status(429)
                        .withBody("[{\"error\":{\"message\":\"Slow down\",\"details\":[{\"retryDelay\": \"37s\"}]}}]"),
                completion(TAP));

        assertThat(service.model().ask(question()).usage().calls()).isEqualTo(1);
        assertThat(service.waits)
                .containsExactly(Duration.ofSeconds(7), Duration.ofMillis(250), Duration.ofSeconds(37));
        assertThat(service.notes.get(2)).endsWith("is limiting requests (HTTP 429: Slow down); trying again in 37 s.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"openai:vision", "anthropic:vision"})
    void retriesAreNotStacked(String model) {
        service.answers(status(503).withHeader("Retry-After", "0"));

        assertThatThrownBy(() -> service.model(service.settings(model)).ask(question()))
                .hasMessageEndingWith("failed (HTTP 503), after 5 tries. Try again later.");
        assertThat(service.requests()).hasSize(5);
    }

    @Test
    void waitsDoubleWhenTheServiceNamesNone() {
        service.answers(
                status(500),
                aResponse().withFault(Fault.CONNECTION_RESET_BY_PEER),
                okJson("{\"error\":{\"code\":502}}"),
                completion(TAP));

        service.model().ask(question());

        assertThat(service.waits).extracting(Duration::toSeconds).containsExactly(1L, 2L, 4L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            429 | {"error":{"type":"insufficient_quota","message":"No credit"}}   | is out of quota (HTTP 429: No credit)
            400 | {"type":"error","error":{"message":"Your credit balance is too low"}} | is out of quota
            401 | {"error":{"message":"Incorrect API key: sk-dummy***cdef"}}      | did not accept the key (HTTP 401). Check OPENAI_API_KEY.
            404 | {"error":"model 'vision' not found"}                            | (HTTP 404: model 'vision' not found). Check the model's name
            400 | [{"error":{"message":"Unknown name"}}]                          | turned the request down (HTTP 400: Unknown name).
            400 | {"object":"error","message":"At most 1 image(s) may be provided"} | raise --limit-mm-per-prompt
            500 | {"error":{"message":"image input is not supported"}}            | Use a multimodal model
            400 | {"error":{"message":"Unsupported value: 'temperature'"}}        | does not take that setting
            400 | {"error":{"message":"maximum context length is 4096"}}          | a larger context
            400 | [{"error":{"code":400,"message":"Please pass a valid API key"}}] | did not accept the key (HTTP 400)
            404 | {"error":{"code":"DeploymentNotFound","message":"No such"}}     | name the deployment
            403 | <html>Blocked</html>                                            | turned the request down (HTTP 403).
            """)
    void whatWaitingCannotMendIsReportedAtOnce(int code, String body, String message) {
        service.answers(status(code).withBody(body));

        assertThatThrownBy(() -> service.model().ask(question()))
                .isInstanceOf(ModelServiceException.class)
                .hasMessageContaining(message);
        assertThat(service.requests()).hasSize(1);
    }

    @Test
    void aWaitOfAnHourIsLeftToTheUser() {
        service.answers(status(429).withHeader("Retry-After", "3600"));

        assertThatThrownBy(() -> service.model().ask(question())).hasMessageContaining("asks to wait 60 minutes");
        assertThat(service.waits).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"openai:vision", "anthropic:vision"})
    void aModelThatHangsIsGivenUpOn(String model) throws IOException {
        // Not the shared service, where a request that was given up on could arrive during the next test.
        try (var silent = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"))) {
            ModelSettings settings = service.settings(model)
                    .withBaseUrl("http://127.0.0.1:" + silent.getLocalPort() + "/v1")
                    .withTimeout(Duration.ofMillis(100));

            assertThatThrownBy(() -> service.model(settings).ask(question()))
                    .isInstanceOf(ModelServiceException.class)
                    .hasMessageContaining("did not answer within 0.1 s, after 2 tries");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "openai:vision, <html>Sign in</html>",
        "openai:vision, {}",
        "anthropic:vision, []",
        "anthropic:vision, '{\"content\":[7]}'"
    })
    void somethingOtherThanTheApiPointsAtTheAddress(String model, String body) {
        service.answers(ok(body));

        assertThatThrownBy(() -> service.model(service.settings(model)).ask(question()))
                .isInstanceOf(ModelServiceException.class)
                .hasMessageEndingWith("Check --base-url.");
    }

    @Test
    void aRedirectIsNotFollowed() {
        service.answers(status(307).withHeader("Location", service.address() + "/elsewhere"));

        assertThatThrownBy(() -> service.model().ask(question())).hasMessageContaining("Redirects are not followed");
        assertThat(service.requests()).hasSize(1);
    }

    @Test
    void aKeyThatTheServiceEchoesReachesNoMessageNoteOrAnswer() {
        String escaped = KEY.replace("/", "\\/");
        service.answers(
                completion("{\"reason\":\"" + KEY + "\",\"cell\":1}"),
                status(500).withBody("{\"error\":{\"message\":\"Bad " + escaped + "\"}}"));
        Model model = service.model();

        assertThat(model.ask(question()).value().reason()).isEqualTo("[key]");
        assertThatThrownBy(() -> model.ask(question()))
                .hasMessageContaining("Bad [key]")
                .hasNoCause();
        assertThat(service.notes).isNotEmpty().noneMatch(note -> note.contains("sk-dummy"));
    }

    @Test
    void aFailureStillTellsWhatTheEarlierAttemptCost() {
        service.answers(completion("Bananas."), status(401));

        assertThat(catchThrowableOfType(
                                ModelServiceException.class,
                                () -> service.model().ask(question()))
                        .usage()
                        .calls())
                .isEqualTo(1);
    }

    @Test
    void aClosedModelMakesNoRequest() {
        Model model = service.model();
        model.close();

        assertThatThrownBy(() -> model.ask(question())).hasMessageContaining("was closed");
        assertThat(service.requests()).isEmpty();
    }
}
