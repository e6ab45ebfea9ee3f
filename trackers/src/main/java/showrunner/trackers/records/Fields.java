package showrunner.trackers.records;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import showrunner.trackers.markup.Characters;

/** One record's values, found under whichever name its tracker uses. */
final class Fields {
    private final FieldNames vocabulary;
    private final Map<String, JsonNode> values = new HashMap<>();

    Fields(JsonNode record, FieldNames vocabulary) {
        this.vocabulary = vocabulary;
        // GraphQL wraps a record in "node"; Jira keeps all but the key in "fields".
        for (JsonNode part : List.of(record, record.path("node"), record.path("fields"))) {
            part.properties()
                    .forEach(entry -> values.merge(
                            FieldNames.fieldKey(entry.getKey()),
                            entry.getValue(),
                            (first, later) -> blank(first) ? later : first));
        }
    }

    /** The value under one exact name, written in lower case without punctuation. */
    JsonNode named(String key) {
        return values.getOrDefault(key, MissingNode.getInstance());
    }

    boolean hasAny(String... keys) {
        return Stream.of(keys).anyMatch(values::containsKey);
    }

    /** The field's values, best name first. */
    Stream<JsonNode> all(Field field) {
        return vocabulary.names(field).stream().map(this::named).filter(value -> !blank(value));
    }

    JsonNode first(Field field) {
        return all(field).findFirst().orElse(MissingNode.getInstance());
    }

    String text(Field field) {
        return all(field)
                .map(Fields::text)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** Labels come as a list of names, a list of objects, or one text with commas. */
    List<String> list(Field field) {
        JsonNode value = first(field);
        if (value.isObject() && !value.has("name")) {
            value = value.has("nodes") ? value.path("nodes") : value.path("label");
        }
        Stream<String> names = value.isArray()
                ? value.valueStream().map(Fields::text)
                : Stream.of(text(value).split("[,;]"));
        return names.map(String::strip)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    private static String text(JsonNode value) {
        JsonNode single = value.isArray() ? value.path(0) : value;
        JsonNode plain = single.isObject() ? single.path(single.has("name") ? "name" : "title") : single;
        return Characters.plain(plain.asText("")).strip();
    }

    private static boolean blank(JsonNode value) {
        return value.isValueNode() ? value.asText("").isBlank() : value.isEmpty();
    }
}
