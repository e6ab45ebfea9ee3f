package showrunner.prompts.schema;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The strict JSON schema of a record, and the reader of answers to it. */
public final class AnswerForm<T> {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();
    private static final int FAULTS_NAMED = 5;
    private static final int LONGEST_NAME = 64;
    private static final String END_OF_THOUGHT = "</think>";

    private final Class<T> type;
    private final Shape shape;

    /** A text that is no answer; the message tells the model why. */
    public static final class Malformed extends Exception {
        private static final long serialVersionUID = 1L;

        public Malformed(String message) {
            super(message);
        }
    }

    public AnswerForm(Class<T> type) {
        this.type = type;
        this.shape = new RecordShapes(MAPPER).of(type);
    }

    public String name() {
        String name = type.getSimpleName().replaceAll("\\W", "_");
        return name.substring(0, Math.min(name.length(), LONGEST_NAME));
    }

    public String schema() {
        return shape.schema().toString();
    }

    public T read(String text) throws Malformed {
        JsonNode json = firstObject(text);
        List<String> faults = new ArrayList<>();
        shape.check(json, "", faults);
        if (!faults.isEmpty()) {
            throw new Malformed(
                    faults.stream().limit(FAULTS_NAMED).collect(Collectors.joining("; ", "In the answer, ", ".")));
        }
        try {
            return MAPPER.treeToValue(json, type);
        } catch (JsonProcessingException e) {
            throw new Malformed(
                    e.getCause() == null
                            ? "The answer does not fit the schema."
                            : String.valueOf(e.getCause().getMessage()));
        }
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
}
