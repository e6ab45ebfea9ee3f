package showrunner.benchmarks.findings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * A stand-in for a model, on loopback. It splits a step at " then ", taps the control that a sub-step quotes, and sees
 * no bugs. It counts a token for four characters of text and schema, and pictures by GPT-4o's tile rule.
 */
final class LiteralEndpoint implements AutoCloseable {
    private final ObjectMapper json = new ObjectMapper();
    private final HttpServer server;
    private final Map<String, List<Long>> tokens = new ConcurrentHashMap<>();

    LiteralEndpoint() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
    }

    void forget() {
        tokens.clear();
    }

    /** An action's share of the calls for its step of three. Code plays its exact sub-steps, so there is no Player's. */
    long tokensOfAction(int number) {
        int step = (number - 1) / 3;
        return (asked("bugs").get(step) + asked("subSteps").get(step)) / 3;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    /** An agent is known by a key of its answer. */
    private List<Long> asked(String key) {
        return tokens.computeIfAbsent(key, absent -> new CopyOnWriteArrayList<>());
    }

    private void serve(HttpExchange exchange) throws IOException {
        JsonNode request = json.readTree(exchange.getRequestBody());
        JsonNode schema = request.at("/response_format/json_schema/schema");
        var text = new StringBuilder();
        long count = 0;
        for (JsonNode content : request.path("messages").findValues("content")) {
            text.append(content.isTextual() ? content.asText() : String.join("\n", content.findValuesAsText("text")))
                    .append('\n');
            for (String url : content.findValuesAsText("url")) {
                count += tiles(url);
            }
        }
        count += (text.length() + schema.toString().length()) / 4;
        String key = Stream.of("subSteps", "cell")
                .filter(schema.path("properties")::has)
                .findFirst()
                .orElse("bugs");
        asked(key).add(count);
        String answer = json.writeValueAsString(answer(key, text.toString()));
        byte[] reply = json.writeValueAsBytes(Map.of(
                "id",
                "1",
                "object",
                "chat.completion",
                "created",
                1,
                "model",
                "literal",
                "choices",
                List.of(Map.of(
                        "index",
                        0,
                        "finish_reason",
                        "stop",
                        "message",
                        Map.of("role", "assistant", "content", answer))),
                "usage",
                Map.of(
                        "prompt_tokens",
                        count,
                        "completion_tokens",
                        answer.length() / 4,
                        "total_tokens",
                        count + answer.length() / 4)));
        exchange.getResponseHeaders().add("Content-Type", "application/json");
        exchange.sendResponseHeaders(200, reply.length);
        try (OutputStream body = exchange.getResponseBody()) {
            body.write(reply);
        }
    }

    private Object answer(String key, String text) {
        if (key.equals("bugs")) {
            return Map.of(
                    "observation",
                    "As expected.",
                    "bugs",
                    List.of(),
                    "expectations",
                    List.of(),
                    "withdrawn",
                    List.of(),
                    "facts",
                    List.of());
        }
        if (key.equals("subSteps")) {
            boolean played = text.contains("All of it was played");
            String step = find("step to plan\">\n(.*)", text).group(1);
            List<String> subSteps = played ? List.of() : List.of(step.split(" then "));
            return Map.of(
                    "reasoning",
                    "As written.",
                    "status",
                    played ? "DONE" : "PLAY",
                    "subSteps",
                    subSteps,
                    "finishesStep",
                    true,
                    "stepWords",
                    step,
                    "screenWords",
                    step.replaceFirst(".*\"([^\"]+)\"[^\"]*$|.*", "$1"),
                    "leavesApp",
                    false,
                    "keepsPrompt",
                    false);
        }
        String label = find("sub-step to do now\">\nTap (.*)", text).group(1);
        MatchResult control = find("#(\\d+) (?!text)\\w+ " + Pattern.quote(label) + ".* cell (\\d+)", text);
        return json.createObjectNode()
                .put("reasoning", "It is there.")
                .put("action", "TAP")
                .put("cell", Integer.parseInt(control.group(2)))
                .put("control", Integer.parseInt(control.group(1)))
                .putNull("value")
                .putNull("direction")
                .put("outcome", "COMPLETES")
                .put("stepWords", label)
                .put("screenWords", "");
    }

    private static MatchResult find(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().findFirst().orElseThrow();
    }

    private static long tiles(String dataUrl) throws IOException {
        byte[] bytes = Base64.getDecoder().decode(dataUrl.substring(dataUrl.indexOf(',') + 1));
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(bytes));
        double fit = Math.min(1, 2048.0 / Math.max(image.getWidth(), image.getHeight()));
        double scale = Math.min(fit, 768.0 / Math.min(image.getWidth(), image.getHeight()));
        return 85
                + 170 * (long) (Math.ceil(image.getWidth() * scale / 512) * Math.ceil(image.getHeight() * scale / 512));
    }
}
