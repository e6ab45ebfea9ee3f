package showrunner.prompts.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Predicate;

/** The form of one JSON value in an answer. */
sealed interface Shape {
    /** The schema in the subset that OpenAI's strict mode, Anthropic, Gemini and local servers all take. */
    ObjectNode schema();

    /** Adds what is wrong with the value, in words for the model. */
    void check(JsonNode value, String path, List<String> faults);

    private static ObjectNode typed(String type) {
        return JsonNodeFactory.instance.objectNode().put("type", type);
    }

    record Plain(String type, String wording, Predicate<JsonNode> fits) implements Shape {
        @Override
        public ObjectNode schema() {
            return typed(type);
        }

        @Override
        public void check(JsonNode value, String path, List<String> faults) {
            if (!fits.test(value)) {
                faults.add(path + " must be " + wording);
            }
        }
    }

    record Choice(List<String> words) implements Shape {
        @Override
        public ObjectNode schema() {
            ObjectNode schema = typed("string");
            words.forEach(schema.putArray("enum")::add);
            return schema;
        }

        @Override
        public void check(JsonNode value, String path, List<String> faults) {
            if (!value.isTextual() || words.stream().noneMatch(value.asText()::equalsIgnoreCase)) {
                faults.add(path + " must be one of " + String.join(", ", words));
            }
        }
    }

    record Sequence(Shape item) implements Shape {
        @Override
        public ObjectNode schema() {
            return typed("array").set("items", item.schema());
        }

        @Override
        public void check(JsonNode value, String path, List<String> faults) {
            if (!value.isArray()) {
                faults.add(path + " must be an array");
                return;
            }
            for (int i = 0; i < value.size(); i++) {
                item.check(value.path(i), path + "[" + i + "]", faults);
            }
        }
    }

    record OrNull(Shape shape) implements Shape {
        @Override
        public ObjectNode schema() {
            ObjectNode schema = JsonNodeFactory.instance.objectNode();
            schema.putArray("anyOf").add(shape.schema()).add(typed("null"));
            return schema;
        }

        @Override
        public void check(JsonNode value, String path, List<String> faults) {
            if (!value.isNull() && !value.isMissingNode()) {
                shape.check(value, path, faults);
            }
        }
    }

    record Key(String name, String description, Shape shape) {}

    record Keys(List<Key> keys) implements Shape {
        @Override
        public ObjectNode schema() {
            ObjectNode schema = typed("object");
            ObjectNode properties = schema.putObject("properties");
            ArrayNode required = schema.putArray("required");
            for (Key key : keys) {
                ObjectNode property = key.shape().schema();
                properties.set(
                        key.name(),
                        key.description().isEmpty() ? property : property.put("description", key.description()));
                required.add(key.name());
            }
            return schema.put("additionalProperties", false);
        }

        @Override
        public void check(JsonNode value, String path, List<String> faults) {
            if (!value.isObject()) {
                faults.add(path + " must be an object");
                return;
            }
            keys.forEach(key -> key.shape()
                    .check(value.path(key.name()), path.isEmpty() ? key.name() : path + "." + key.name(), faults));
        }
    }
}
