package showrunner.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import showrunner.agents.Options;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Plain;
import showrunner.reports.text.Progress;
import showrunner.text.Resource;

/** Serves the tools of tools.json to one client. Calls that need the device or the graph take turns. */
public final class ToolServer {
    private interface Handler {
        ToolAnswer answer(JsonNode arguments) throws InterruptedException;
    }

    private final ObjectMapper mapper = new ObjectMapper();
    private final McpJsonMapper json = new JacksonMcpJsonMapper(mapper);
    private final ReentrantLock turn = new ReentrantLock(true);
    private final List<String> remarks = new ArrayList<>();
    private final Consumer<String> log;
    private final KeptApp app;
    private final Map<String, Handler> takingTurns;
    private final Map<String, Handler> atOnce;
    private volatile Consumer<String> progress = line -> {};

    /**
     * @param options its listener and its notes are replaced
     * @param appName as the devices were given it; an APK is installed again whenever its file changes
     * @param stories the folder whose stories may be played
     * @param log takes the lines of progress, which the client is sent too
     */
    public ToolServer(Options options, String appName, Path stories, Consumer<String> log) {
        this.log = log;
        options.listener(new Progress(this::tell, false)).notes(this::tell);
        this.app = new KeptApp(options, appName, remarks::add);
        var steps = new StepTools(app);
        var findings = new FindingTools(app, options.workspace());
        this.takingTurns = Map.of(
                "look", steps::look,
                "play_step", steps::playStep,
                "end_session", arguments -> steps.endSession(),
                "play_story", new StoryTool(app, stories)::play,
                "replay_finding", findings::replay,
                "search_graph", new GraphTool(app)::search);
        this.atOnce = Map.of("list_findings", findings::list, "read_finding", findings::read);
    }

    /** Returns when the input ends or the thread is interrupted, with the devices closed and the reports written. */
    public void serve(InputStream in, OutputStream out) {
        var transport = new CancellableTransport(json, in, out);
        String version = ToolServer.class.getPackage().getImplementationVersion();
        var server = McpServer.sync(transport)
                .jsonMapper(json)
                .serverInfo("showrunner", Objects.requireNonNullElse(version, "unpackaged"))
                .instructions(Resource.text(ToolServer.class, "instructions.md"))
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .validateToolInputs(true);
        for (JsonNode tool : Json.parse(Resource.text(ToolServer.class, "tools.json"))
                .orElseThrow()
                .path("tools")) {
            server.toolCall(mapper.convertValue(tool, McpSchema.Tool.class), this::call);
        }
        server.build();
        try {
            transport.awaitClientLeaving();
        } catch (InterruptedException e) {
            log.accept("Stopping.");
        }
        transport.cancelAll();
        // It is never given back, so no late call can start a device.
        turn.lock();
        app.close();
    }

    private CallToolResult call(McpSyncServerExchange client, CallToolRequest request) {
        JsonNode arguments = mapper.valueToTree(Objects.requireNonNullElse(request.arguments(), Map.of()));
        Handler handler = takingTurns.get(request.name());
        try {
            return handler == null
                    ? answer(Objects.requireNonNull(atOnce.get(request.name())), arguments)
                            .result(List.of())
                    : inTurn(handler, arguments, progressOf(client, request));
        } catch (InterruptedException e) {
            return ToolAnswer.failure("The call was cancelled.").result(List.of());
        }
    }

    private CallToolResult inTurn(Handler handler, JsonNode arguments, Consumer<String> listener)
            throws InterruptedException {
        turn.lockInterruptibly();
        try {
            progress = listener;
            return answer(handler, arguments).result(remarks);
        } catch (InterruptedException e) {
            app.stop();
            throw e;
        } finally {
            progress = line -> {};
            remarks.clear();
            turn.unlock();
        }
    }

    /** Our own exceptions carry a message for the user. Any other becomes the protocol's internal error. */
    private static ToolAnswer answer(Handler handler, JsonNode arguments) throws InterruptedException {
        try {
            return handler.answer(arguments);
        } catch (RuntimeException e) {
            if (Thread.interrupted() || e instanceof CancellationException) {
                throw new InterruptedException();
            }
            if (!e.getClass().getName().startsWith("showrunner.")) {
                throw e;
            }
            return ToolAnswer.failure(Plain.printable(String.valueOf(e.getMessage())));
        }
    }

    private static Consumer<String> progressOf(McpSyncServerExchange client, CallToolRequest request) {
        Object token = request.progressToken();
        if (token == null) {
            return line -> {};
        }
        var lines = new AtomicInteger();
        return line ->
                client.progressNotification(McpSchema.ProgressNotification.builder(token, lines.incrementAndGet())
                        .message(line)
                        .build());
    }

    /** One line at a time, since the protocol wants the count to rise. */
    private synchronized void tell(String line) {
        String printable = Plain.printable(line);
        log.accept(printable);
        if (!printable.isBlank()) {
            progress.accept(printable.strip());
        }
    }
}
