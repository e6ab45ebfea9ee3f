package showrunner.prompts.schema;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The strict JSON schema of a record, and the reader of answers to it. */
public final class AnswerForm<T> {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            // 3.0 is written anew as 3, and 3.5 is no whole number.
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .annotationIntrospector(new NullableComponents())
            .build();
    private static final ClassValue<JsonNode> SCHEMAS = new ClassValue<>() {
        @Override
        protected JsonNode computeValue(Class<?> type) {
            return StrictSchemas.of(type, MAPPER);
        }
    };
    private static final int LONGEST_NAME = 64;
    private static final String END_OF_THOUGHT = "</think>";

    private final Class<T> type;
    private final JsonNode schema;

    /** A text that is no answer; the message tells the model why. */
    public static final class Malformed extends Exception {
        public Malformed(String message) {
            super(message);
        }
    }

    public AnswerForm(Class<T> type) {
        this.type = type;
        this.schema = SCHEMAS.get(type);
    }

    public String name() {
        String name = type.getSimpleName().replaceAll("\\W", "_");
        return name.substring(0, Math.min(name.length(), LONGEST_NAME));
    }

    public JsonNode schema() {
        return schema.deepCopy();
    }

    public T read(String text) throws Malformed {
        try {
            return MAPPER.readValue(MAPPER.writeValueAsString(firstObject(text)), type);
        } catch (ValueInstantiationException e) {
            throw new Malformed(
                    e.getCause() == null
                            ? fault(e)
                            : String.valueOf(e.getCause().getMessage()));
        } catch (JsonMappingException e) {
            throw new Malformed(fault(e));
        } catch (JsonProcessingException e) {
            throw new Malformed("The answer does not fit the schema.");
        }
    }

    /** Where reading stopped, and what the schema asks for there. */
    private String fault(JsonMappingException e) {
        StringBuilder place = new StringBuilder();
        JsonNode wanted = schema;
        for (JsonMappingException.Reference step : e.getPath()) {
            String key = step.getFieldName();
            place.append(key == null ? "[" + step.getIndex() + "]" : (place.isEmpty() ? "" : ".") + key);
            JsonNode part = key == null
                    ? wanted.path("items")
                    : wanted.path("properties").path(key);
            wanted = part.path("anyOf")
                    .valueStream()
                    .filter(choice -> !choice.path("type").asText().equals("null"))
                    .findFirst()
                    .orElse(part);
        }
        String form = wanted.has("enum")
                ? wanted.path("enum")
                        .valueStream()
                        .map(JsonNode::asText)
                        .collect(Collectors.joining(", ", "one of ", ""))
                : switch (wanted.path("type").asText()) {
                    case "integer" -> "a whole number";
                    case "boolean" -> "true or false";
                    case "array", "object" -> "an " + wanted.path("type").asText();
                    default -> "a " + wanted.path("type").asText("value");
                };
        return place.isEmpty()
                ? "The answer does not fit the schema."
                : "In the answer, " + place + " must be " + form + ".";
    }

    /** Servers that do not enforce the schema let a model think aloud first, or wrap its JSON in a code block. */
    private static JsonNode firstObject(String text) throws Malformed {
        int thought = text.stripLeading().startsWith("{") ? -1 : text.indexOf(END_OF_THOUGHT);
        int start = text.indexOf('{', thought + 1);
        if (start < 0) {
            throw new Malformed(text.isBlank() ? "The answer was empty." : "The answer was not a JSON object.");
        }
        try {
            return MAPPER.readTree(text.substring(start));
        } catch (JsonProcessingException e) {
            throw new Malformed("The answer was not valid JSON.");
        }
    }

    /** Jackson does not see JSpecify's annotation, which stands on a component's type. */
    private static final class NullableComponents extends JacksonAnnotationIntrospector {
        @Override
        public JsonSetter.Value findSetterInfo(Annotated member) {
            boolean nullable = member instanceof AnnotatedParameter parameter
                    && parameter.getDeclaringClass().isRecord()
                    && parameter
                            .getDeclaringClass()
                            .getRecordComponents()[parameter.getIndex()]
                            .getAnnotatedType()
                            .isAnnotationPresent(Nullable.class);
            return nullable ? JsonSetter.Value.forValueNulls(Nulls.SET) : super.findSetterInfo(member);
        }
    }
}
