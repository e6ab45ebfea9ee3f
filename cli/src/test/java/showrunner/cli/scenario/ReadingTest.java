package showrunner.cli.scenario;

import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;

/** What {@code scenario check} tells of a file beside its scenarios. */
class ReadingTest {
    private static final String PROSE = "The basket is where all of it starts. It is emptied by the bin in the corner.";

    @RegisterExtension
    static final WireMockExtension SERVICE = WireMockExtension.newInstance()
            .options(wireMockConfig().bindAddress("127.0.0.1").dynamicPort())
            .build();

    @TempDir
    Path folder;

    @Test
    void showsWhatWasSetAsideAndSkipped() throws IOException {
        Path file = Files.writeString(folder.resolve("a.md"), "# TC-7 Pay\n1. Tap Pay\n\nPriority: high");
        Path picture = Files.writeString(folder.resolve("b.png"), "");

        Cli text = Cli.run("scenario", "check", folder);
        Cli json = Cli.run("scenario", "check", folder, "--json");

        assertThat(text.out())
                .contains("  id: TC-7")
                .endsWith("Set aside, and not played:%n  %s:4: Priority: high%n".formatted(file));
        assertThat(text.err()).contains(picture + ": skipped: not a kind of scenario file");
        assertThat(json.json().at("/setAside/0/line").asInt()).isEqualTo(4);
        assertThat(json.json().at("/skipped/0/file").asText()).isEqualTo(picture.toString());
    }

    @Test
    void aModelStructuresADocumentOnceUntilItChanges() throws IOException {
        Path file = Files.writeString(folder.resolve("plan.md"), PROSE);
        modelAnswers("""
                {"scenarios": [{"id": "", "name": "Empty", "preconditions": [],
                                "steps": [{"text": "Tap the bin", "expect": ["The basket is empty"]}]}]}""");

        assertThat(Cli.run("scenario", "check", file).exit()).isEqualTo(2);
        Cli first = checkWithModel(file);
        Cli second = checkWithModel(file);

        assertThat(first.out()).containsSubsequence("Empty", "1. Tap the bin", "expect: The basket is empty");
        assertThat(second.out()).isEqualTo(first.out());
        assertThat(second.err()).contains("a model structured this file");
        assertThat(SERVICE.getAllServeEvents()).hasSize(1);

        modelAnswers("{\"scenarios\": []}");
        assertThat(checkWithModel(Files.writeString(file, PROSE + " It is old."))
                        .err())
                .contains("this is no scenario");
        assertThat(SERVICE.getAllServeEvents()).hasSize(2);
    }

    private Cli checkWithModel(Path file) {
        return Cli.runWith(
                Map.of("OPENAI_API_KEY", "dummy"),
                "scenario",
                "check",
                file,
                "--model=openai:m",
                "--base-url=http://127.0.0.1:" + SERVICE.getPort() + "/v1",
                "--workspace",
                folder.resolve(".workspace"));
    }

    private static void modelAnswers(String answer) {
        SERVICE.stubFor(post("/v1/chat/completions").willReturn(okJson("""
                {"id":"1","object":"chat.completion","created":1,"model":"m",
                 "usage":{"prompt_tokens":90,"completion_tokens":10,"total_tokens":100},
                 "choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":%s}}]}""".formatted(TextNode.valueOf(answer)))));
    }
}
