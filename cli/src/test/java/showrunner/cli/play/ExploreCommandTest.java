package showrunner.cli.play;

import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;

class ExploreCommandTest {
    private static final Path APP = Cli.DEMO.resolve("fixed.apk");

    @RegisterExtension
    static final WireMockExtension SERVICE = WireMockExtension.newInstance()
            .options(wireMockConfig().bindAddress("127.0.0.1").dynamicPort())
            .build();

    @TempDir
    Path workspace;

    @Test
    void aModelLeavesAStoryThatRunsWithNoneAndOneThatItCannotPlayFailsNothing() {
        answer("pastIntroduction", """
                {"reasoning": "", "pastIntroduction": true, "purpose": "Podcasts.",
                 "newFeatures": ["Add a podcast", "Flying"], "moves": []}""");
        answer("Write the next story", story("Fly away", "Take off", "Flying"));
        answer("- Fly away", story("A new show", "Begin a subscription", "Add a podcast"));
        answer("- A new show", """
                {"reasoning": "", "newFeatures": [], "title": "", "steps": []}""");
        answer("The scenario: Fly away", plan("IMPOSSIBLE", ""));
        answer("The scenario: A new show", plan("PLAY", "\"Tap \\\"Add podcast\\\"\""));

        Cli explored = Cli.run(
                "explore",
                "--app=" + APP,
                "--device=embedded",
                "--workspace=" + workspace,
                "--no-graph",
                "--json",
                "--planner-model=openai:m",
                "--base-url=http://127.0.0.1:" + SERVICE.getPort() + "/v1");

        assertThat(explored.exit()).as(explored.err()).isZero();
        assertThat(explored.err()).contains("Tested: Add a podcast", "Not tested: Flying", "1 incomplete");
        assertThat(explored.json().at("/saved/0").asText()).endsWith("a-new-show.md");
        Cli played = Cli.run(
                "run",
                workspace.resolve("stories"),
                "--app",
                APP,
                "--device=embedded",
                "--workspace",
                workspace,
                "--no-graph");
        assertThat(played.exit()).as(played.err()).isZero();
        assertThat(played.out()).contains("1 expectation: 1 held");
    }

    @Test
    void resumingTakesAModel() {
        Cli cli = Cli.run("explore", "--app", APP, "--device=embedded", "--workspace", workspace, "--resume", "latest");

        assertThat(cli.exit()).isEqualTo(2);
        assertThat(cli.err()).contains("Add --model");
    }

    private static String story(String title, String step, String feature) {
        return """
                {"reasoning": "", "newFeatures": [], "title": "%s",
                 "steps": [{"text": "%s", "feature": "%s", "expect": ["\\"Subscribe\\" is shown"]}]}""".formatted(title, step, feature);
    }

    private static String plan(String status, String subSteps) {
        return """
                {"reasoning": "So it is.", "status": "%s", "subSteps": [%s], "finishesStep": true,
                 "stepWords": "Begin a subscription", "screenWords": "Add podcast",
                 "leavesApp": false, "keepsPrompt": false, "following": []}""".formatted(status, subSteps);
    }

    /** Where several fit a request, the latest wins. */
    private static void answer(String requestHolds, String answer) {
        SERVICE.stubFor(post("/v1/chat/completions")
                .withRequestBody(containing(requestHolds))
                .willReturn(okJson("""
                        {"id": "1", "object": "chat.completion", "created": 1, "model": "m",
                         "usage": {"prompt_tokens": 900, "completion_tokens": 100, "total_tokens": 1000},
                         "choices": [{"index": 0, "finish_reason": "stop",
                                      "message": {"role": "assistant", "content": %s}}]}""".formatted(TextNode.valueOf(answer)))));
    }
}
