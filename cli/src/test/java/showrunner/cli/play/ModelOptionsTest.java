package showrunner.cli.play;

import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.cli.Cli;
import showrunner.cli.ExitCode;

class ModelOptionsTest {
    private static final WireMockServer SERVICE =
            new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort());

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        SERVICE.start();
    }

    @AfterAll
    static void stop() {
        SERVICE.stop();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seed: 1                            | --model gpt                       | Unknown model "gpt"
            player-model: gpt                  | --seed 1                          | Unknown model "gpt"
            seed: 1                            | --model openai:m --max-cost 1     | --max-cost needs prices
            prices: {n: {input: 1, output: 2}} | --model openai:m --max-cost 1     | needs the prices of openai:m
            prices: {input: 1}                 | --model openai:m                  | both input and output
            max-tokens: 0                      | --model openai:m                  | --max-tokens must be more than 0
            seed: 1                            | --model openai:m --temperature 9  | --temperature must be from 0 to 2
            seed: 1                            | --model openai:m --model-timeout 0 | time-out must be more than 0
            """)
    void aBadSettingIsRefusedBeforeAnythingIsMadeOrSent(String yaml, String flags, String cause) throws IOException {
        Path workspace = folder.resolve("workspace");
        List<Object> arguments = new ArrayList<>(List.of(
                "run",
                Files.writeString(folder.resolve("a.md"), "1. Tap Queue"),
                "--config=" + Files.writeString(folder.resolve("a.yaml"), yaml),
                "--workspace=" + workspace,
                "--device=embedded",
                "--app=" + Cli.DEMO.resolve("fixed.apk"),
                "--base-url=http://127.0.0.1:" + SERVICE.port()));
        arguments.addAll(List.of(flags.split(" ")));

        Cli refused = Cli.run(arguments.toArray());

        assertThat(refused.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(refused.err()).contains(cause).hasLineCount(1);
        assertThat(workspace).doesNotExist();
        SERVICE.verify(0, anyRequestedFor(anyUrl()));
    }
}
