package showrunner.cli.inspect;

import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.unauthorized;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.cli.Cli;
import showrunner.vision.Box;
import showrunner.vision.display.DisplayIssue;
import showrunner.vision.display.IssueKind;

class ModelReviewTest {
    private static final Path FIXTURES =
            Path.of(System.getProperty("showrunner.checkout"), "vision/src/test/resources/display");

    @RegisterExtension
    static final WireMockExtension SERVICE = WireMockExtension.newInstance()
            .options(wireMockConfig().bindAddress("127.0.0.1").dynamicPort())
            .build();

    @TempDir
    Path folder;

    @Test
    void eachIssueIsShownWholeAndUpCloseAndOnlyThoseNotDismissedCount() {
        answer("reports", reply("NO_FAULT", "It is meant so."));
        answer("reports: Two texts", reply("FAULT", "Two titles collide."));

        Cli run = inspect("faulty.png", "--json");

        JsonNode image = run.json().at("/images/0");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(image.get("issues").findValuesAsText("kind")).containsExactly("text-overlap");
        assertThat(image.at("/issues/0/confirmed").asBoolean()).isTrue();
        assertThat(image.at("/issues/0/reason").asText()).isEqualTo("Two titles collide.");
        assertThat(image.get("dismissed").findValuesAsText("kind"))
                .containsExactlyInAnyOrder("occlusion", "missing-image", "null-value");
        assertThat(SERVICE.getAllServeEvents())
                .hasSize(4)
                .allSatisfy(
                        call -> assertThat(call.getRequest().getBodyAsString().split("data:image/jpeg", -1))
                                .hasSize(3));
    }

    @Test
    void aScreenshotWhoseIssuesAreAllDismissedPassesAndSaysWhy() {
        answer("reports", reply("NO_FAULT", "It is\\nmeant \\u001b[2Jso."));

        Cli run = inspect("faulty.png");

        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .contains("faulty.png: no issues", "The model dismisses it: It is meant", "0 of 1")
                .doesNotContain("\u001b");
        assertThat(folder.resolve("workspace")).doesNotExist();
    }

    @Test
    void anUnusableAnswerDismissesNothing() {
        answer("reports", "All is well.");

        Cli run = inspect("faulty.png");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("The model cannot tell", "1 of 1");
    }

    @Test
    void aServiceThatRefusesIsNoPass() {
        SERVICE.stubFor(post("/v1/chat/completions").willReturn(unauthorized()));

        Cli run = inspect("faulty.png");

        assertThat(run.exit()).isGreaterThan(1);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aScreenshotWithNoIssueIsNotSent() {
        assertThat(inspect("clean.png").exit()).isZero();
        assertThat(SERVICE.getAllServeEvents()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"FAULT, 0.6, true", "NO_FAULT, 0.99, false", "CANNOT_TELL, 0.6, false", "CANNOT_TELL, 0.99, true"})
    void theModelsVerdictOutranksTheConfidence(FlaggedIssue.Verdict verdict, double confidence, boolean fails) {
        var issue = new DisplayIssue(IssueKind.OCCLUSION, new Box(0, 0, 9, 9), confidence);

        assertThat(new FlaggedIssue(issue, verdict, "Seen.").fails(DisplayIssue.TRUSTED))
                .isEqualTo(fails);
    }

    private Cli inspect(String fixture, String... more) {
        Stream<Object> command = Stream.of(
                "inspect",
                FIXTURES.resolve(fixture),
                "--model=openai:m",
                "--base-url=http://127.0.0.1:" + SERVICE.getPort() + "/v1",
                "--workspace",
                folder.resolve("workspace"));
        return Cli.runWith(
                Map.of("OPENAI_API_KEY", "dummy"),
                Stream.concat(command, Stream.of(more)).toArray());
    }

    private static String reply(String verdict, String reason) {
        return "{\"reason\": \"%s\", \"verdict\": \"%s\"}".formatted(reason, verdict);
    }

    private static void answer(String asked, String content) {
        SERVICE.stubFor(
                post("/v1/chat/completions").withRequestBody(containing(asked)).willReturn(okJson("""
                {"id":"1","object":"chat.completion","created":1,"model":"m",
                 "usage":{"prompt_tokens":90,"completion_tokens":10,"total_tokens":100},
                 "choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":%s}}]}""".formatted(
                                TextNode.valueOf(content)))));
    }
}
