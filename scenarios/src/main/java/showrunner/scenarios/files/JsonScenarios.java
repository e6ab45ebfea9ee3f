package showrunner.scenarios.files;

import com.fasterxml.jackson.core.JsonToken;
import java.util.ArrayList;
import java.util.List;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

/** Reads a JSON array of scenarios, each an array of steps or an object with {@code name} and {@code steps}. */
public final class JsonScenarios {
    private JsonScenarios() {}

    public static List<Scenario> read(String json, String fileId, String origin) {
        List<JsonValue> values = JsonValue.parse(json, origin).stream()
                .flatMap(root -> scenariosIn(root).stream())
                .toList();
        if (values.isEmpty()) {
            throw new BadScenarioException(origin, 1, "no scenarios; write an array such as [[\"Open Settings\"]]");
        }
        List<Scenario> scenarios = new ArrayList<>();
        for (JsonValue value : values) {
            int number = scenarios.size() + 1;
            String id = value.textOf("id").orElse(values.size() == 1 ? fileId : fileId + "-" + number);
            scenarios.add(new Scenario(
                    id,
                    value.textOf("name", "title", "summary").orElse(id),
                    origin,
                    value.textsOf("tags"),
                    value.textsOf("preconditions"),
                    steps(value, number, origin),
                    value.textsOf("expected"),
                    value.textsOf("actual")));
        }
        return scenarios;
    }

    /** One scenario may stand alone, and an array of them may stand under the key "scenarios". */
    private static List<JsonValue> scenariosIn(JsonValue root) {
        JsonValue list = root.field("scenarios").orElse(root);
        boolean many = list.kind() == JsonToken.START_ARRAY
                && (list.items().isEmpty()
                        || list.items().stream().anyMatch(item -> item.kind().isStructStart()));
        return many ? list.items() : List.of(list);
    }

    private static List<Step> steps(JsonValue scenario, int number, String origin) {
        JsonValue list = scenario.field("steps").orElse(scenario);
        if (list.kind() != JsonToken.START_ARRAY) {
            throw new BadScenarioException(
                    origin,
                    list.line(),
                    "scenario " + number + " must be an array of steps, or an object whose \"steps\" is one");
        }
        List<Step> steps = new ArrayList<>();
        for (JsonValue item : list.items()) {
            JsonValue text = item.field("text", "step").orElse(item);
            if (text.kind() != JsonToken.VALUE_STRING) {
                throw new BadScenarioException(
                        origin,
                        item.line(),
                        "step " + (steps.size() + 1) + " of scenario " + number + " must be a text");
            }
            if (!text.text().isEmpty()) {
                steps.add(new Step(
                        text.text(), item.line(), item.textsOf("expect", "expected", "expectations", "oracles")));
            }
        }
        return ScenarioLimits.checked(steps, origin, list.line(), "scenario " + number + " has no steps");
    }
}
