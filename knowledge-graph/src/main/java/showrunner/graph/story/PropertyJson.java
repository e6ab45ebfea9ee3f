package showrunner.graph.story;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import showrunner.graph.GraphException;

/** Records as the JSON text that a property of the graph holds. */
public final class PropertyJson {
    private final ObjectMapper mapper = new ObjectMapper();

    public String write(Object value) {
        try {
            return mapper.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    public <T> T read(String text, Class<T> type) {
        try {
            return mapper.readValue(text, type);
        } catch (JsonProcessingException e) {
            throw new GraphException(
                    "The graph holds a " + type.getSimpleName() + " that cannot be read: " + e.getOriginalMessage(), e);
        }
    }
}
