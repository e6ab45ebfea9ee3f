package showrunner.cli.setup;

import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.cli.Cli;

class DoctorCommandTest {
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

    private Cli doctor(String configuration) throws IOException {
        Path file = Files.writeString(
                folder.resolve("showrunner.yaml"),
                "workspace: work\n" + configuration.replace("SERVICE", "http://127.0.0.1:" + SERVICE.port()));
        return Cli.run("doctor", "--config", file, "--json");
    }

    private static List<String> problems(Cli doctor) {
        return doctor.json()
                .get("parts")
                .valueStream()
                .filter(part -> part.get("status").asText().equals("problem"))
                .map(part ->
                        part.get("part").asText() + ": " + part.get("message").asText())
                .toList();
    }

    private static void modelSees(String title, String colours) {
        SERVICE.stubFor(
                post(anyUrl()).willReturn(okJson("""
                {"id": "1", "object": "chat.completion", "created": 1, "model": "small", "choices": [{"index": 0,
                 "finish_reason": "stop", "message": {"role": "assistant", "content": "{\\"title\\": \\"%s\\", \\"colours\\": [%s]}"}}],
                 "usage": {"prompt_tokens": 300, "completion_tokens": 5, "total_tokens": 305}}""".formatted(title, colours.replaceAll("\\w+", "\\\\\"$0\\\\\"")))));
    }

    @Test
    void aSoundSetupIsReadyAndNothingIsWritten() throws IOException {
        modelSees("Marmalade", "GREEN, BLUE");
        SERVICE.stubFor(get("/status").willReturn(okJson("{\"value\": {\"ready\": true}}")));

        Cli doctor = doctor("""
                app: %s
                device: [embedded, "appium:SERVICE"]
                model: openai:small
                base-url: SERVICE/v1
                """.formatted(Cli.DEMO.resolve("fixed.apk")));

        assertThat(problems(doctor)).isEmpty();
        assertThat(doctor.exit()).isZero();
        assertThat(doctor.err()).contains("org.example.soapbox", "the embedded device", "Appium at", "sees pictures");
        assertThat(folder.resolve("work")).doesNotExist();
    }

    @Test
    void everyProblemIsToldAtOnceWithWhatMendsIt() throws IOException {
        modelSees("Marmalade", "CANNOT_SEE, BLUE");
        SERVICE.stubFor(get("/status").willReturn(okJson("{\"value\": {\"ready\": false}}")));

        Cli doctor = doctor("""
                app: missing.apk
                setup: missing.md
                secrets: [PIN]
                device: [adb, "appium:SERVICE"]
                model: openai:small
                base-url: SERVICE/v1
                """);

        assertThat(doctor.exit()).isEqualTo(3);
        assertThat(problems(doctor))
                .satisfiesExactly(
                        setup -> assertThat(setup).startsWith("setup: ").contains("missing.md"),
                        secret -> assertThat(secret).startsWith("secret: PIN").contains("not set"),
                        app -> assertThat(app).startsWith("app: ").contains("missing.apk: no such file"),
                        adb -> assertThat(adb).startsWith("device: ").contains("apt install adb"),
                        appium -> assertThat(appium).contains("has no free device"),
                        model -> assertThat(model).contains("does not see pictures"));
    }

    @Test
    void aModelIsAskedAsInARunAndMustHaveReadTheStory() throws IOException {
        modelSees("Note 1", "GREEN, BLUE");
        SERVICE.resetRequests();

        Cli doctor = doctor("device: embedded\nmodel: openai:small\nbase-url: SERVICE/v1\n");

        assertThat(problems(doctor)).singleElement().asString().contains("missed the start of the question");
        assertThat(SERVICE.getAllServeEvents().get(0).getRequest().getBodyAsString())
                .containsSubsequence("Marmalade", "Note 150", "data:image/jpeg", "data:image/jpeg")
                .contains("anyOf", "enum");
    }

    @Test
    void aWorkspaceThatCannotBeWrittenIsAProblem() throws IOException {
        Files.writeString(folder.resolve("work"), "a file");

        assertThat(problems(doctor("device: embedded\n"))).last().asString().endsWith("with --workspace.");
    }

    @Test
    void aModelThatCannotBeOpenedIsAProblem() throws IOException {
        assertThat(problems(doctor("device: embedded\nmodel: big\n")))
                .singleElement()
                .asString()
                .contains("Use builtin, openai:NAME");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{device: adb, parallel: 2} | --parallel is not for adb",
                "{device: [adb, 'adb:X1']} | name each one",
                "{device: ['adb:X1', 'adb:X1']} | is given twice",
                "{device: embedded, parallel: 0} | must be from 1 to 64"
            })
    void devicesThatCannotPlayTogetherAreRefused(String settings, String why) throws IOException {
        String lines = settings.replaceAll("[{}]", "").replace(", parallel", "\nparallel");

        assertThat(problems(doctor(lines))).singleElement().asString().contains(why);
    }
}
