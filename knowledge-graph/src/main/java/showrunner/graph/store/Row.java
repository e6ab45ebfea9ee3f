package showrunner.graph.store;

import java.util.List;
import java.util.Map;
import org.neo4j.driver.Value;
import org.neo4j.driver.types.MapAccessorWithDefaultValue;

/** One result of a query, or a map inside one. What is absent reads as empty, zero or false. */
public final class Row {
    private final MapAccessorWithDefaultValue fields;

    Row(MapAccessorWithDefaultValue fields) {
        this.fields = fields;
    }

    public String text(String name) {
        return fields.get(name, "");
    }

    public long number(String name) {
        return fields.get(name, 0L);
    }

    public int count(String name) {
        return fields.get(name, 0);
    }

    public boolean flag(String name) {
        return fields.get(name, false);
    }

    public byte[] bytes(String name) {
        return (byte[]) fields.get(name, (Object) new byte[0]);
    }

    public List<String> texts(String name) {
        return fields.get(name, List.of(), Value::asString);
    }

    public Map<String, Object> map(String name) {
        return fields.get(name, Map.<String, Object>of());
    }
}
