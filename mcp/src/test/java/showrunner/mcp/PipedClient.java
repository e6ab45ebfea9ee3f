package showrunner.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import showrunner.agents.Options;
import showrunner.reports.storage.Json;

/** A client that writes the protocol's lines itself, to a server in this process. The SDK's client cannot cancel. */
final class PipedClient implements AutoCloseable {
    final List<JsonNode> notifications = new ArrayList<>();
    private final PrintStream requests;
    private final BufferedReader answers;
    private final Thread server;
    private int id;

    PipedClient(Options options, String app, Path stories) throws IOException {
        Pipe in = Pipe.open();
        Pipe out = Pipe.open();
        requests = new PrintStream(Channels.newOutputStream(in.sink()), true, StandardCharsets.UTF_8);
        answers = new BufferedReader(Channels.newReader(out.source(), StandardCharsets.UTF_8));
        server = new Thread(() -> new ToolServer(options, app, stories, line -> {})
                .serve(Channels.newInputStream(in.source()), Channels.newOutputStream(out.sink())));
        server.start();
        await(send(
                "initialize",
                Map.of(
                        "protocolVersion", "2025-06-18",
                        "capabilities", Map.of(),
                        "clientInfo", Map.of("name", "test", "version", "1"))));
        notify("notifications/initialized", Map.of());
    }

    JsonNode call(String tool, Map<String, ?> arguments) throws IOException {
        return await(begin(tool, arguments));
    }

    String text(String tool, Map<String, ?> arguments) throws IOException {
        return String.join("\n", call(tool, arguments).findValuesAsText("text"));
    }

    int begin(String tool, Map<String, ?> arguments) {
        return send("tools/call", Map.of("name", tool, "arguments", arguments, "_meta", Map.of("progressToken", tool)));
    }

    int send(String method, Map<String, ?> params) {
        id++;
        requests.println(Json.line(Map.of("jsonrpc", "2.0", "id", id, "method", method, "params", params)));
        return id;
    }

    void notify(String method, Map<String, ?> params) {
        requests.println(Json.line(Map.of("jsonrpc", "2.0", "method", method, "params", params)));
    }

    /** Fails on an answer to any other request. */
    JsonNode await(int request) throws IOException {
        while (true) {
            JsonNode message = Json.parse(answers.readLine()).orElseThrow();
            if (message.has("id")) {
                assertThat(message.path("id").asInt()).isEqualTo(request);
                assertThat(message.has("result")).as(message.toString()).isTrue();
                return message.path("result");
            }
            notifications.add(message);
        }
    }

    @Override
    public void close() throws InterruptedException {
        requests.close();
        server.join();
    }
}
