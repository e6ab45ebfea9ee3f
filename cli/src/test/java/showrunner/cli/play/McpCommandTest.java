package showrunner.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Main;
import showrunner.device.rig.Patience;

/** The SDK's own client, and the command as its child process, on the demo app. */
@Tag("slow")
class McpCommandTest {
    private static final Path DEMO = Path.of(System.getProperty("showrunner.home"), "demo");
    private static final Duration PATIENCE = Duration.ofMinutes(8);

    @Test
    void aClientPlaysAStoryReadsTheFindingAndSeesItFixedInTheNextBuild(@TempDir Path folder) throws Exception {
        Path apk = Files.copy(DEMO.resolve("buggy.apk"), folder.resolve("app.apk"));
        var transport = new StdioClientTransport(server(folder, apk), new JacksonMcpJsonMapper(new ObjectMapper()));
        transport.setStdErrorHandler(System.err::println);
        List<String> progress = new CopyOnWriteArrayList<>();
        McpSyncClient client = McpClient.sync(transport)
                .requestTimeout(PATIENCE)
                .initializationTimeout(PATIENCE)
                .progressConsumer(note -> progress.add(note.message()))
                .build();
        try {
            client.initialize();
            assertThat(client.listTools().tools()).hasSize(8);

            String run = text(call(client, "play_story", Map.of("path", "remove-playing-podcast.md")));
            var crash = Pattern.compile("(?i)([0-9a-f]{12})  [^:\\n]*crash").matcher(run);
            assertThat(crash.find()).as(run).isTrue();
            // The client hands notifications over on threads of its own.
            Patience.until("the fourth step's progress", () -> progress.contains("4. Open the player"));
            Map<String, Object> finding = Map.of("id", crash.group(1));

            CallToolResult read = call(client, "read_finding", finding);
            assertThat(text(read)).contains("at org.example.soapbox");
            assertThat(read.content()).hasAtLeastOneElementOfType(McpSchema.ImageContent.class);
            assertThat(text(call(client, "search_graph", Map.of("text", "open the player"))))
                    .startsWith("No step");

            Files.copy(DEMO.resolve("fixed.apk"), apk, StandardCopyOption.REPLACE_EXISTING);
            assertThat(text(call(client, "replay_finding", finding))).startsWith(crash.group(1) + " is fixed.");
            assertThat(text(call(client, "play_step", Map.of("step", "Open \"Deep Field\""))))
                    .contains("Unsubscribe");
        } finally {
            client.closeGracefully();
            transport.awaitForExit();
        }
    }

    private static ServerParameters server(Path folder, Path apk) {
        return ServerParameters.builder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString())
                .args(
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Djava.awt.headless=true",
                        "-Dshowrunner.home=" + DEMO.getParent(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "mcp",
                        "--device=embedded",
                        "--model=builtin",
                        "--shrink-actions=0",
                        "--app=" + apk,
                        "--stories=" + DEMO.resolve("scenarios"),
                        "--workspace=" + folder.resolve("workspace"))
                .build();
    }

    private static CallToolResult call(McpSyncClient client, String tool, Map<String, Object> arguments) {
        CallToolResult result = client.callTool(new CallToolRequest(tool, arguments, Map.of("progressToken", tool)));
        assertThat(result.isError()).as(text(result)).isFalse();
        return result;
    }

    private static String text(CallToolResult result) {
        return ((McpSchema.TextContent) result.content().get(0)).text();
    }
}
