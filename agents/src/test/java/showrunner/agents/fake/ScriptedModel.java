package showrunner.agents.fake;

import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.agents.Agent;
import showrunner.agents.Options;
import showrunner.language.Words;
import showrunner.prompts.ModelSettings;

/**
 * An OpenAI-compatible service on WireMock that takes steps literally: a step's sub-steps are separated by " then ",
 * and each names its control in quotes. A test replaces an agent's answer with {@link #answer}.
 */
public final class ScriptedModel implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** One request, with the agent that it came from. */
    public record Asked(String agent, JsonNode body) {
        public String text() {
            return String.join("\n", parts("text").map(JsonNode::asText).toList());
        }

        public List<JsonNode> images() {
            return parts("image_url").toList();
        }

        private Stream<JsonNode> parts(String kind) {
            return body.get("messages")
                    .valueStream()
                    .map(message -> message.get("content"))
                    .flatMap(content -> {
                        if (content.isTextual()) {
                            return kind.equals("text") ? Stream.of(content) : Stream.empty();
                        }
                        return content.valueStream()
                                .filter(part -> part.has(kind))
                                .map(part -> part.get(kind));
                    });
        }
    }

    private final List<Asked> asked = new CopyOnWriteArrayList<>();
    private final Map<String, Function<Asked, String>> answers = new ConcurrentHashMap<>(Map.of(
            "planner",
            ScriptedModel::plan,
            "player",
            ScriptedModel::play,
            "detector",
            request -> judgement("", "", ""),
            "sceptic",
            request -> opinion("REAL")));
    private final WireMockServer server = new WireMockServer(WireMockConfiguration.options()
            .bindAddress("127.0.0.1")
            .dynamicPort()
            .extensions(new Answering()));

    public ScriptedModel() {
        server.start();
        server.stubFor(post("/v1/chat/completions"));
    }

    public ModelSettings settings() {
        return ModelSettings.parse("openai:scripted")
                .withBaseUrl("http://127.0.0.1:" + server.port() + "/v1")
                .withKey("dummy-key");
    }

    /** Casts this model in every part. */
    public Options playing(Options options) {
        Stream.of(Agent.values()).forEach(agent -> options.model(agent, settings()));
        return options;
    }

    /** @param answer gives the answer's text, or the digits of an HTTP status to fail with */
    public void answer(String agent, Function<Asked, String> answer) {
        answers.put(agent, answer);
    }

    public List<Asked> asked() {
        return asked;
    }

    public List<Asked> asked(String agent) {
        return asked.stream().filter(request -> request.agent().equals(agent)).toList();
    }

    @Override
    public void close() {
        server.stop();
    }

    /** A Detector's answer, from the JSON of its lists' members. */
    public static String judgement(String bugs, String expectations, String withdrawn) {
        return """
                {"observation": "Seen.", "bugs": [%s], "expectations": [%s], "withdrawn": [%s], "facts": ["A fact"]}""".formatted(bugs, expectations, withdrawn);
    }

    /** A claim about the screen "Notes" after the latest action. */
    public static String claim(String kind, String shown) {
        return """
                {"action": 99, "kind": "%s", "screen": "Notes", "control": null,
                "summary": "The count ignores a new note", "expected": "3 notes", "actual": "2 notes",
                "fault": "WRONG_VALUE", "shown": ["%s"], "missing": [], "oracle": null, "certain": true}""".formatted(kind, shown);
    }

    /** A report, as its reader understands it. */
    public static String reading(boolean crash, String failure, String... steps) {
        return JSON.valueToTree(Map.of("reasoning", "Read.", "crash", crash, "failure", failure, "steps", steps))
                .toString();
    }

    public static String opinion(String ruling, String... experiment) {
        return JSON.valueToTree(Map.of("reasoning", "Thought over.", "experiment", experiment, "ruling", ruling))
                .toString();
    }

    public static String touch(String action, Integer cell, Integer control, String value) {
        return JSON.createObjectNode()
                .put("reasoning", "It is there.")
                .put("outcome", action.equals("CANNOT") ? action : "COMPLETES")
                .put("action", action.equals("CANNOT") ? null : action)
                .put("cell", cell)
                .put("control", control)
                .put("value", value)
                .putNull("direction")
                .put("stepWords", action.equals("INPUT") ? "Type" : action.equals("TAP") ? "Tap" : "Go")
                .put("screenWords", "")
                .toString();
    }

    private static String plan(Asked request) {
        boolean played = request.text().contains("All of it was played");
        String step = data(request, "step to plan");
        List<String> subSteps = played ? List.of() : List.of(step.split(" then "));
        List<String> quoted = Words.quoted(step);
        return JSON.valueToTree(Map.of(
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
                        quoted.isEmpty() ? "" : quoted.get(quoted.size() - 1),
                        "leavesApp",
                        false,
                        "keepsPrompt",
                        false,
                        "following",
                        List.of()))
                .toString();
    }

    private static String play(Asked request) {
        String subStep = data(request, "sub-step to do now");
        List<String> quoted = Words.quoted(subStep);
        if (quoted.isEmpty()) {
            return touch("BACK", null, null, null);
        }
        Matcher control = Pattern.compile(
                        "#(\\d+) (?!text)\\w+ \"" + quoted.get(quoted.size() - 1) + "\".* cell (\\d+)")
                .matcher(request.text());
        if (!control.find()) {
            return touch("CANNOT", null, null, null);
        }
        boolean typing = quoted.size() == 2;
        return touch(
                typing ? "INPUT" : "TAP",
                Integer.valueOf(control.group(2)),
                Integer.valueOf(control.group(1)),
                typing ? quoted.get(0) : null);
    }

    private static String data(Asked request, String label) {
        String text = request.text();
        return text.substring(text.indexOf(label + "\">"))
                .lines()
                .skip(1)
                .findFirst()
                .orElseThrow();
    }

    private final class Answering implements ResponseDefinitionTransformerV2 {
        @Override
        public String getName() {
            return "answering";
        }

        @Override
        public ResponseDefinition transform(ServeEvent event) {
            JsonNode body = read(event.getRequest().getBodyAsString());
            JsonNode keys = body.at("/response_format/json_schema/schema/properties");
            String agent = keys.has("subSteps")
                    ? "planner"
                    : keys.has("cell")
                            ? "player"
                            : keys.has("bugs")
                                    ? "detector"
                                    : keys.has("safe") ? "guard" : keys.has("failure") ? "reader" : other(keys);
            var request = new Asked(agent, body);
            asked.add(request);
            String answer = answers.get(agent).apply(request);
            if (answer.matches("\\d{3}")) {
                return okJson("{\"error\": {\"message\": \"refused\"}}")
                        .withStatus(Integer.parseInt(answer))
                        .build();
            }
            Map<String, Object> choice = Map.of(
                    "index", 0, "finish_reason", "stop", "message", Map.of("role", "assistant", "content", answer));
            Map<String, Object> usage = Map.of("prompt_tokens", 1000, "completion_tokens", 50, "total_tokens", 1050);
            return okJson(JSON.valueToTree(Map.of(
                                    "id",
                                    "1",
                                    "object",
                                    "chat.completion",
                                    "created",
                                    1,
                                    "model",
                                    "scripted",
                                    "choices",
                                    List.of(choice),
                                    "usage",
                                    usage))
                            .toString())
                    .build();
        }

        /** Any other question goes by a key of its answer. */
        private String other(JsonNode keys) {
            return answers.keySet().stream().filter(keys::has).findFirst().orElse("sceptic");
        }

        private JsonNode read(String text) {
            try {
                return JSON.readTree(text);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
