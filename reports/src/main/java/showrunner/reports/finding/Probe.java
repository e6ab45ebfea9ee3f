package showrunner.reports.finding;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.util.StdConverter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** How a replay looks for a bug again, with no model. */
@JsonDeserialize(converter = Probe.FromStored.class)
public sealed interface Probe {
    /** As finding.json holds it. */
    @JsonValue
    Map<String, String> stored();

    /** The checks find it by themselves. */
    record ByChecks() implements Probe {
        @Override
        public Map<String, String> stored() {
            return Map.of();
        }
    }

    /** It is there while an "Expect:" line is broken. */
    record Expected(String line) implements Probe {
        @Override
        public Map<String, String> stored() {
            return Map.of("expect", line);
        }
    }

    /**
     * It is there while some texts are shown and others are missing.
     *
     * @param layout a digest of the controls and their states, for a bug that rests on no text; else empty
     */
    record Texts(List<String> shown, List<String> missing, String layout) implements Probe {
        @Override
        public Map<String, String> stored() {
            return new TreeMap<>(
                    Map.of("shown", String.join("\n", shown), "missing", String.join("\n", missing), "layout", layout));
        }
    }

    /** Reads what {@link #stored} gives. */
    final class FromStored extends StdConverter<Map<String, String>, Probe> {
        @Override
        public Probe convert(Map<String, String> stored) {
            if (stored.isEmpty()) {
                return new ByChecks();
            }
            String line = stored.get("expect");
            return line != null
                    ? new Expected(line)
                    : new Texts(
                            stored.getOrDefault("shown", "").lines().toList(),
                            stored.getOrDefault("missing", "").lines().toList(),
                            stored.getOrDefault("layout", ""));
        }
    }
}
