package showrunner.prompts.schema;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a record's shape from its components. LangChain4j's own reader sees neither JSpecify's nor Jackson's annotations. */
final class RecordShapes {
    /** Strict mode's limit, which also ends a record that holds itself. */
    private static final int MAX_DEPTH = 10;

    private static final Shape TEXT = new Shape.Plain("string", "a string", JsonNode::isTextual);
    private static final Shape FLAG = new Shape.Plain("boolean", "true or false", JsonNode::isBoolean);
    private static final Shape NUMBER =
            new Shape.Plain("number", "a number", value -> value.isNumber() && Double.isFinite(value.asDouble()));
    private static final Shape INT = new Shape.Plain(
            "integer", "a whole number", value -> value.canConvertToInt() && value.canConvertToExactIntegral());
    private static final Shape LONG = new Shape.Plain(
            "integer", "a whole number", value -> value.canConvertToLong() && value.canConvertToExactIntegral());
    private static final Map<Class<?>, Shape> PLAIN = Map.of(
            String.class,
            TEXT,
            boolean.class,
            FLAG,
            Boolean.class,
            FLAG,
            double.class,
            NUMBER,
            Double.class,
            NUMBER,
            int.class,
            INT,
            Integer.class,
            INT,
            long.class,
            LONG,
            Long.class,
            LONG);

    private final ObjectMapper mapper;

    RecordShapes(ObjectMapper mapper) {
        this.mapper = mapper;
    }

    Shape of(Class<?> type) {
        return keys(type, 1);
    }

    private Shape keys(Class<?> type, int depth) {
        if (!type.isRecord() || depth > MAX_DEPTH) {
            throw new IllegalStateException(
                    "An answer is made of records, lists, enums, strings, numbers and booleans, at most " + MAX_DEPTH
                            + " deep. This is not: " + type.getName());
        }
        List<Shape.Key> keys = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            JsonProperty name = component.getAccessor().getAnnotation(JsonProperty.class);
            JsonPropertyDescription description = component.getAccessor().getAnnotation(JsonPropertyDescription.class);
            keys.add(new Shape.Key(
                    name == null || name.value().isEmpty() ? component.getName() : name.value(),
                    description == null ? "" : description.value(),
                    shape(component.getAnnotatedType(), depth + 1)));
        }
        return new Shape.Keys(keys);
    }

    private Shape shape(AnnotatedType type, int depth) {
        Class<?> raw = mapper.constructType(type.getType()).getRawClass();
        Shape shape;
        if (raw == List.class && type instanceof AnnotatedParameterizedType list) {
            shape = new Shape.Sequence(shape(list.getAnnotatedActualTypeArguments()[0], depth + 1));
        } else if (raw.isEnum()) {
            shape = new Shape.Choice(Stream.of(raw.getEnumConstants())
                    .map(constant -> mapper.valueToTree(constant).asText())
                    .toList());
        } else {
            shape = PLAIN.containsKey(raw) ? PLAIN.get(raw) : keys(raw, depth);
        }
        return type.isAnnotationPresent(Nullable.class) ? new Shape.OrNull(shape) : shape;
    }
}
