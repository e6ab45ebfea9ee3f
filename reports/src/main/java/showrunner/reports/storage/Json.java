package showrunner.reports.storage;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import showrunner.text.Encoding;

/**
 * The JSON of everything stored. It is read so that releases can share a workspace: unknown fields are ignored, and
 * absent text and lists are empty.
 */
public final class Json {
    /** Rises only when a document changes in a way that an older reader would misread. */
    public static final int SCHEMA_VERSION = 1;

    private static final String VERSION_KEY = "schemaVersion";
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .annotationIntrospector(new AbsentValues())
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
            .defaultPropertyInclusion(JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, null))
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(DeserializationFeature.READ_UNKNOWN_ENUM_VALUES_AS_NULL)
            .build();

    private Json() {}

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    /** An object that holds the schema version and nothing else yet. */
    public static ObjectNode document() {
        return object().put(VERSION_KEY, SCHEMA_VERSION);
    }

    /** The fields of a record, after the schema version. */
    public static ObjectNode document(Object value) {
        return document().setAll((ObjectNode) tree(value));
    }

    public static JsonNode tree(Object value) {
        return MAPPER.valueToTree(value);
    }

    /** The name that a constant has in JSON, such as "long-tap". */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The value on one line, in UTF-8. */
    public static byte[] bytes(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String line(Object value) {
        return new String(bytes(value), StandardCharsets.UTF_8);
    }

    /** Empty if the text is no JSON object. */
    public static Optional<JsonNode> parse(String text) {
        try {
            return Optional.of(MAPPER.readTree(text)).filter(JsonNode::isObject);
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    /** Empty if the document is of a newer schema, or lacks something that the type cannot do without. */
    public static <T> Optional<T> convert(JsonNode document, Class<T> type) {
        if (document.path(VERSION_KEY).asInt() > SCHEMA_VERSION) {
            return Optional.empty();
        }
        try {
            return Optional.ofNullable(MAPPER.treeToValue(document, type));
        } catch (JsonProcessingException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** Empty if the file is absent or damaged. */
    public static <T> Optional<T> read(Path file, Class<T> type) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try {
            byte[] bytes = Files.readAllBytes(file);
            return parse(Encoding.of(bytes).decode(bytes)).flatMap(tree -> convert(tree, type));
        } catch (IOException e) {
            throw new StorageException("read", file, e);
        }
    }
}
