package showrunner.scenarios.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.files.ParsedFile.Reuse;

/**
 * The YAML between two lines of dashes at the top of a file. Scalars stay as they were written: the id 007 is not the
 * number 7, nor the tag "no" false.
 *
 * @param body the file with the front matter's lines left blank, so that line numbers hold
 */
record FrontMatter(@Nullable String id, @Nullable String name, List<String> tags, Reuse reuse, String body) {
    private static final Pattern OPENING =
            Pattern.compile("\\s*+---[ \\t]*+\\n(?=\\s*+(?:#.*[\\w-]|(?:#.*+\\s*+)?[\\w-]++)[ \\t]*+:|---)");
    private static final Pattern CLOSING = Pattern.compile("(?m)^(?:---|\\.\\.\\.)[ \\t]*$");

    static FrontMatter of(String text, String origin) {
        Matcher opening = OPENING.matcher(text);
        if (!opening.lookingAt()) {
            return new FrontMatter(null, null, List.of(), Reuse.NONE, text);
        }
        int offset = (int) opening.group().lines().count();
        Matcher closing = CLOSING.matcher(text);
        if (!closing.find(opening.end())) {
            throw new BadScenarioException(origin, offset, "the front matter is not closed by a line of \"---\"");
        }
        String yaml = "\n".repeat(offset)
                + text.substring(opening.end(), closing.start())
                        .replace("\t", "  ")
                        .replace('\u00A0', ' ');
        JsonValue values = values(yaml, origin);
        values.field("id").filter(id -> id.kind().isStructStart()).ifPresent(id -> {
            throw new BadScenarioException(origin, id.line(), "the id must be one word or phrase");
        });
        return new FrontMatter(
                values.textOf("id").orElse(null),
                values.textOf("name", "title").orElse(null),
                words(values, "tags"),
                reuse(values, origin),
                "\n".repeat((int) yaml.lines().count()) + text.substring(closing.end()));
    }

    /** Whether it shows the file to be a tester's story. */
    boolean declares() {
        return id != null || !tags.isEmpty() || !reuse.equals(Reuse.NONE);
    }

    private static Reuse reuse(JsonValue values, String origin) {
        Optional<JsonValue> examples = values.field("examples");
        return new Reuse(
                values.field("setup").stream()
                        .flatMap(setup -> setup.kind().isScalarValue() ? Stream.of(setup) : setup.items().stream())
                        .map(step -> scalar(step, "a step of the setup", origin))
                        .toList(),
                values.field("variables").map(map -> pairs(map, origin)).orElse(Map.of()),
                words(values, "parameters"),
                examples.stream()
                        .flatMap(
                                rows -> rows.kind() == JsonToken.START_OBJECT ? Stream.of(rows) : rows.items().stream())
                        .map(row -> pairs(row, origin))
                        .toList(),
                examples.map(JsonValue::text).orElse(""));
    }

    private static Map<String, String> pairs(JsonValue map, String origin) {
        if (map.kind() != JsonToken.START_OBJECT) {
            throw new BadScenarioException(origin, map.line(), "give names and their values, such as {title: Milk}");
        }
        Map<String, String> pairs = new LinkedHashMap<>();
        map.fields().forEach((name, value) -> pairs.put(name, scalar(value, "the value of " + name, origin)));
        return pairs;
    }

    private static String scalar(JsonValue value, String what, String origin) {
        if (value.kind().isStructStart()) {
            throw new BadScenarioException(origin, value.line(), what + " must be a text; put it in quotes");
        }
        return value.text();
    }

    private static List<String> words(JsonValue values, String key) {
        return values.textsOf(key).stream()
                .flatMap(word -> Stream.of(word.split(",")))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static JsonValue values(String yaml, String origin) {
        try (JsonParser parser = new YAMLFactory().createParser(yaml)) {
            return parser.nextToken() == null
                    ? new JsonValue(JsonToken.VALUE_NULL, 1, "", List.of(), Map.of())
                    : JsonValue.read(parser, origin);
        } catch (JsonProcessingException e) {
            String cause = e.getOriginalMessage()
                    .lines()
                    .filter(part -> !part.isBlank() && !part.startsWith(" "))
                    .collect(Collectors.joining(", "));
            throw new BadScenarioException(
                    origin,
                    e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr()),
                    "the front matter is not valid YAML: " + cause);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
