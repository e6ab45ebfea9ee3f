package showrunner.cli.graph;

import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.tomakehurst.wiremock.extension.ResponseTransformerV2;
import com.github.tomakehurst.wiremock.http.Response;
import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import showrunner.cli.Cli;
import showrunner.graph.GraphSettings;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.build.BuildListener;
import showrunner.language.MiniLmEmbedder;
import showrunner.reports.Workspace;
import showrunner.scenarios.ScenarioFiles;
import showrunner.scenarios.ScenarioText;

/** The commands on one workspace, whose embedded server is kept running and is emptied before each test. */
class GraphCommandsTest {
    private static final Path TRACKER = Cli.DEMO.resolve("tracker.json");
    private static final ObjectMapper JSON = new ObjectMapper();

    @RegisterExtension
    static final WireMockExtension SERVICE = WireMockExtension.newInstance()
            .options(wireMockConfig()
                    .bindAddress("127.0.0.1")
                    .dynamicPort()
                    .gzipDisabled(true)
                    .extensions(new Vectors()))
            .build();

    @TempDir
    static Path workspace;

    private static KnowledgeGraph keeper;
    private static Driver driver;
    private static String address;
    private static Map<String, String> environment;

    @TempDir
    Path folder;

    /** Answers a request for embeddings with each text's count of each letter. */
    private static final class Vectors implements ResponseTransformerV2 {
        @Override
        public String getName() {
            return "vectors";
        }

        @Override
        public Response transform(Response response, ServeEvent event) {
            if (!event.getRequest().getUrl().endsWith("/embeddings")) {
                return response;
            }
            List<Map<String, int[]>> data = new ArrayList<>();
            for (JsonNode text :
                    new Cli(0, event.getRequest().getBodyAsString(), "").json().path("input")) {
                int[] counts = new int[1536];
                text.asText().chars().forEach(letter -> counts[letter % counts.length]++);
                data.add(Map.of("embedding", counts));
            }
            return Response.Builder.like(response)
                    .body(JSON.valueToTree(Map.of("data", data)).toString())
                    .build();
        }
    }

    @BeforeAll
    static void startServer() throws IOException {
        Path graph = Workspace.open(workspace).graph();
        keeper = KnowledgeGraph.open(GraphSettings.embedded(graph), new MiniLmEmbedder());
        keeper.build(List.of(), BuildListener.SILENT);
        address = "bolt://127.0.0.1:"
                + Files.readString(graph.resolve("neo4j/address")).split(" ", 2)[0];
        String password = Files.readString(graph.resolve("neo4j/password"));
        environment = Map.of("NEO4J_PASSWORD", password, "OPENAI_API_KEY", "sk-dummy");
        driver = GraphDatabase.driver(
                address,
                AuthTokens.basic("neo4j", password),
                Config.builder()
                        .withLogging(Logging.none())
                        .withTelemetryDisabled(true)
                        .build());
    }

    @BeforeEach
    void emptyGraph() {
        driver.executableQuery("MATCH (n) DETACH DELETE n").execute();
    }

    @AfterAll
    static void stopServer() {
        driver.closeAsync();
        keeper.close();
    }

    private static Cli run(Object... arguments) {
        return Cli.runWith(
                environment,
                Stream.concat(Stream.of(arguments), Stream.of("--workspace", workspace))
                        .toArray());
    }

    private static void modelAnswers(String answer) {
        SERVICE.stubFor(post("/v1/chat/completions")
                .willReturn(okJson("""
                {"id":"1","object":"chat.completion","created":1,"model":"m","usage":{"prompt_tokens":900,"completion_tokens":100,"total_tokens":1000},
                 "choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":%s}}]}""".formatted(JSON.getNodeFactory().textNode(answer)))));
    }

    private static int requests() {
        return SERVICE.findAll(anyRequestedFor(anyUrl())).size();
    }

    private static String baseUrl() {
        return "--base-url=http://127.0.0.1:" + SERVICE.getPort() + "/v1";
    }

    private Path export(String... stepLists) throws IOException {
        var table = new StringBuilder("id,title,description\n");
        for (int i = 0; i < stepLists.length; i++) {
            table.append("%d,%s,\"%s\"\n".formatted(i + 1, stepLists[i].replaceAll("(?s).* ", ""), stepLists[i]));
        }
        return Files.writeString(folder.resolve("bugs.csv"), table);
    }

    @Test
    void aTrackerIsBuiltSearchedExportedAndTurnedIntoScenariosThatCanBeRead() throws IOException {
        JsonNode built = run("kg", "build", TRACKER, "--json").json();
        JsonNode found = run("kg", "search", "clear the queue", "--json").json().at("/steps/0");
        Cli export = run("kg", "export");
        Path out = Path.of("").toAbsolutePath().relativize(folder.resolve("scenarios/generated"));
        Cli generated = run("scenario", "generate", "--count", 20, "--seed", 1, "--out", out);

        assertThat(built.path("reports").asInt()).isEqualTo(45);
        assertThat(found.path("text").asText()).isEqualTo("Tap \"Clear queue\"");
        assertThat(found.at("/sources/0").asText()).endsWith("#8");
        assertThat(export.out().lines()).hasSize(built.path("scenarios").asInt());
        assertThat(generated.err()).isEqualToIgnoringNewLines("Wrote 20 scenarios with seed 1.");
        assertThat(generated.out().lines()).hasSize(20).allMatch(path -> path.startsWith(out.toString()));
        assertThat(ScenarioFiles.read(List.of(out)))
                .hasSize(20)
                .allMatch(scenario -> scenario.steps().size() >= 4);
    }

    @Test
    void aBadRecordIsNamedWithItsLineAndATeamsServerGivesTheSameGraphToAnotherWorkspace() throws IOException {
        Path export = Files.writeString(folder.resolve("issues.jsonl"), """
                {"number": 1, "title": "Pinning fails", "body": "1. Open a note\\n2. Tap Pin"}
                {"number": 2, "title":
                {"number": 3, "title": "Slow", "body": null}
                """);

        Cli built = run("kg", "build", export);
        Cli elsewhere = Cli.runWith(
                environment, "kg", "search", "Tap Pin", "--neo4j", address, "--workspace", folder.resolve("other"));

        assertThat(built.err()).contains("Read 2 issues", "issues.jsonl:2:");
        assertThat(elsewhere.out()).contains("Tap Pin", "issues.jsonl#1");
    }

    @Test
    void helpPagesAndReleaseNotesGiveRoutesAndKnownFailuresThatCiteTheirSection() throws IOException {
        Path help = Files.writeString(
                folder.resolve("help.html"),
                "<h1>Reading</h1><p>You can change the font size in <b>Settings &gt; Appearance</b>.</p>");
        Path notes = Files.writeString(folder.resolve("CHANGELOG.md"), """
                ## 2.4

                - Renamed "Archive" to "Shelf"
                - Fixed a crash when sharing an empty note
                - Update translations
                """);

        assertThat(run("kg", "build", help, notes).out()).contains("3 scenarios, 4 steps");

        assertThat(run("kg", "search", "change the font size", "--json")
                        .json()
                        .at("/routes/0")
                        .toString())
                .contains("Settings", "Appearance", "help.html#reading");
        assertThat(run("kg", "search", "open the archive").out()).contains("Tap \"Shelf\"  (CHANGELOG.md#2-4)");
        assertThat(run("kg", "search", "share an empty note").out())
                .contains("failed:   A crash when sharing an empty note");
    }

    @Test
    void testCasesAreReadAsARunReadsThemBesideAManual() throws IOException {
        Files.writeString(folder.resolve("pay.feature"), "Scenario: Pay\nWhen I tap Pay\nThen an error is shown");
        Files.writeString(
                folder.resolve("cases.csv"),
                "ID,Title,How,Expected\nC4,Share,Tap More,A menu opens\n,,Tap Share,The sheet opens\n");
        Files.writeString(folder.resolve("manual.md"), "# Sorting\n\n1. Tap Sort\n2. Tap Newest");

        assertThat(run("kg", "build", folder, "--column", "steps=How").exit()).isZero();

        assertThat(run("kg", "export").out().lines())
                .hasSize(3)
                .anySatisfy(line -> assertThat(line)
                        .containsSubsequence(
                                "cases.csv#C4", "Tap More", "A menu opens", "Tap Share", "The sheet opens"))
                .anySatisfy(line ->
                        assertThat(line).containsSubsequence("pay.feature#pay", "an error is shown", "\"actual\":[]"))
                .anySatisfy(line -> assertThat(line).contains("manual.md:sorting"));
    }

    @Test
    void aLiveTrackerIsAskedOnlyForWhatHasChanged() {
        SERVICE.stubFor(get(urlPathEqualTo("/api/v3/repos/o/r/issues")).willReturn(okJson("""
                [{"number": 1, "title": "Pinning fails", "body": "1. Tap Pin", "updated_at": "2024-05-01T10:00:00Z"}]""")));
        String tracker = "github:http://127.0.0.1:" + SERVICE.getPort() + "/o/r";

        assertThat(run("kg", "build", tracker, "--json").json().path("changed").asInt())
                .isEqualTo(1);
        assertThat(run("kg", "build", tracker, "--json").json().path("changed").asInt())
                .isZero();

        assertThat(SERVICE.findAll(anyRequestedFor(anyUrl())))
                .map(request -> request.getUrl().contains("since=2024-05-01"))
                .containsExactly(false, true);
    }

    @Test
    void aModelReadsWhatTheRulesCannotAfterAnEstimateAndIsPaidOnce() throws IOException {
        Path export = export(
                "Steps to reproduce:\nsometimes with the pinned ones, after a while, it is all gone",
                "1. Open a note\n2. Tap Share");
        modelAnswers("""
                {"preconditions": [], "steps": ["Pin a note"], "expected": [], "actual": ["It is gone"], "featureRequest": false}""");

        assertThat(run("kg", "build", export, "--model=openai:m", baseUrl(), "--estimate")
                        .err())
                .contains("The rules could not read 1 report. Estimate for openai:m: 1 call and ");
        assertThat(requests()).isZero();
        assertThat(run("kg", "build", export, "--model=openai:m", baseUrl()).err())
                .contains("took 1 call and 1,000 tokens");
        assertThat(run("kg", "build", export, "--model=openai:m", baseUrl(), "--estimate")
                        .err())
                .contains("No report is left for openai:m to read, so it would cost nothing.");
        emptyGraph();
        run("kg", "build", export, "--model=openai:m", baseUrl());

        assertThat(requests()).isEqualTo(1);
        assertThat(run("kg", "export").out()).contains("Pin a note", "Tap Share");
    }

    @Test
    void aGraphKeepsToTheEmbeddingModelThatMadeIt() throws IOException {
        SERVICE.stubFor(post("/v1/embeddings").willReturn(okJson("{}")));
        Path configuration = Files.writeString(
                folder.resolve("showrunner.yaml"),
                "embedding-model: openai:e\n" + baseUrl().replace("--base-url=", "base-url: "));

        run("kg", "build", export("1. Open a note\n2. Tap Share"), "--embedding-model=openai:e", baseUrl());

        assertThat(run("kg", "stats", "--config", configuration).out()).contains("made by openai:e");
        assertThat(run("kg", "search", "Tap Share", "--config", configuration).out())
                .startsWith("1.00  Tap Share");
        Cli without = run("kg", "search", "Tap Share");
        assertThat(without.exit()).isEqualTo(2);
        assertThat(without.err()).contains("made with the embedding model openai:e");
    }

    @Test
    void aModelPolishesTheWordsButMayNotDropAStep() throws IOException {
        run(
                "kg",
                "build",
                export("1. Open the list\n2. Tap Sort\n3. Open the trash", "1. Open the trash\n2. Tap Restore"));
        Function<String, String> polished = answer -> {
            modelAnswers(answer);
            Cli cli = run(
                    "scenario",
                    "generate",
                    "--model=openai:m",
                    baseUrl(),
                    "--out",
                    folder.resolve("" + answer.length()));
            return ScenarioText.write(
                    ScenarioFiles.read(List.of(Path.of(cli.out().strip()))).get(0));
        };

        assertThat(polished.apply("""
                        {"title": "Tidy up", "steps": ["Open the list", "Sort it", "Open the trash", "Restore a note"]}""")).contains("# Tidy up", "4. Restore a note");
        assertThat(polished.apply("{\"title\": \"Tidy up\", \"steps\": [\"Sort it\"]}"))
                .contains("4. Tap Restore");
    }

    @Test
    void anImportedMapIsCountedOnceAndSaysWhatItLacks() throws IOException {
        Files.writeString(folder.resolve("actions.json"), """
                {"events": [{"sourceScreenId": "1", "destinationScreenId": "2", "system": {"type": "BACK"}}]}""");

        run("map", "import", folder);

        assertThat(run("map", "import", folder).err()).contains("Screens with no picture (2): 1, 2");
        assertThat(run("kg", "stats").out()).contains("2 screens and 1 transition.");
    }

    @Test
    void withNoTrackerAModelWritesFromTheMap() throws IOException {
        Files.writeString(folder.resolve("actions.json"), """
                {"events": [{"sourceScreenId": "1", "destinationScreenId": "2", "system": {"type": "BACK"}}]}""");
        run("map", "import", folder);
        modelAnswers("""
                {"reasoning": "", "newFeatures": [], "title": "Cold feet",
                 "steps": [{"text": "Go back", "feature": "", "expect": ["The list is shown"]}]}""");
        Path out = folder.resolve("out");

        Cli alone = run("scenario", "generate", "--out", out);
        Cli written = run("scenario", "generate", "--model=openai:m", baseUrl(), "--out", out);

        assertThat(alone.exit()).isEqualTo(2);
        assertThat(alone.err()).contains("add --model to write from the app map");
        assertThat(written.out().lines())
                .containsExactly(out.resolve("cold-feet.md").toString());
        assertThat(Files.readString(out.resolve("cold-feet.md"))).contains("1. Go back", "Expect: The list is shown");
    }

    @Test
    void badInputIsOneLineAndMakesNoWorkspace() throws IOException {
        Path fresh = folder.resolve("fresh");
        Path picture = Files.write(folder.resolve("issues.json"), new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, 0, 0, 1});
        for (List<Object> command : List.<List<Object>>of(
                List.of("kg", "build", folder.resolve("missing.json")),
                List.of("kg", "build", picture),
                List.of("kg", "build", TRACKER, "--since", "yesterday"),
                List.of("kg", "build", TRACKER, "--neo4j", "localhost"),
                List.of("kg", "build", TRACKER, "--estimate"),
                List.of("kg", "build", TRACKER, "--embedding-model", "minilm"),
                List.of("kg", "search", "anything"),
                List.of("scenario", "generate"),
                List.of("scenario", "generate", "--count", 0),
                List.of("map", "import", folder))) {
            Cli cli = Cli.run(Stream.concat(command.stream(), Stream.of("--workspace", fresh))
                    .toArray());

            assertThat(cli.exit()).as("%s", command).isEqualTo(2);
            assertThat(cli.err()).as("%s", command).hasLineCount(1);
            assertThat(fresh).as("%s", command).doesNotExist();
        }
    }
}
