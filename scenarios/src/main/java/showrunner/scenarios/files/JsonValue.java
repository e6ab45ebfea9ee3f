package showrunner.scenarios.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.scenarios.BadScenarioException;

/**
 * A JSON value that remembers its line, which Jackson's trees do not.
 *
 * @param text a scalar as written; empty for an array or an object
 * @param fields an object's members, by their keys in lower case
 */
record JsonValue(JsonToken kind, int line, String text, List<JsonValue> items, Map<String, JsonValue> fields) {
    private static final int DEEPEST = 20;

    /** The values of a document: one, or one a line. Comments and trailing commas are forgiven. */
    static List<JsonValue> parse(String json, String origin) {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build();
        try (JsonParser parser = factory.createParser(json)) {
            List<JsonValue> values = new ArrayList<>();
            while (parser.nextToken() != null) {
                values.add(read(parser, origin));
            }
            return values;
        } catch (JsonProcessingException e) {
            String cause = e instanceof JsonEOFException
                    ? "it ends too early"
                    : e.getOriginalMessage().replaceAll(" \\(for .*", "");
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw new BadScenarioException(origin, line, "not valid JSON: " + cause);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static JsonValue read(JsonParser parser, String origin) throws IOException {
        JsonToken kind = parser.currentToken();
        int line = parser.currentTokenLocation().getLineNr();
        if (parser.getParsingContext().getNestingDepth() > DEEPEST) {
            throw new BadScenarioException(origin, line, "nested deeper than the limit of " + DEEPEST + " levels");
        }
        List<JsonValue> items = new ArrayList<>();
        Map<String, JsonValue> fields = new LinkedHashMap<>();
        while (kind == JsonToken.START_ARRAY && parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(read(parser, origin));
        }
        while (kind == JsonToken.START_OBJECT && parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName().strip().toLowerCase(Locale.ROOT);
            parser.nextToken();
            fields.put(key, read(parser, origin));
        }
        boolean hasText = kind.isScalarValue() && kind != JsonToken.VALUE_NULL;
        return new JsonValue(
                kind,
                line,
                hasText ? Normalizer.normalize(parser.getText().strip(), Normalizer.Form.NFC) : "",
                items,
                fields);
    }

    /** The first of these members that is there and not null. */
    Optional<JsonValue> field(String... keys) {
        return Stream.of(keys)
                .map(fields::get)
                .filter(value -> value != null && value.kind != JsonToken.VALUE_NULL)
                .findFirst();
    }

    Optional<String> textOf(String... keys) {
        return field(keys).map(JsonValue::text).filter(value -> !value.isEmpty());
    }

    /** A member that is one text or an array of them. */
    List<String> textsOf(String... keys) {
        return field(keys).stream()
                .flatMap(value -> Stream.concat(Stream.of(value), value.items.stream()))
                .map(JsonValue::text)
                .filter(value -> !value.isEmpty())
                .toList();
    }
}
