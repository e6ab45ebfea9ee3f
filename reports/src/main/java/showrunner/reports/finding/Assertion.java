package showrunner.reports.finding;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.util.StdConverter;
import java.util.Map;

/**
 * What shows that a bug is fixed, for a replay and an exported test. A text is empty if none tells.
 *
 * @param visible a text that is then on the screen
 * @param absent a text that is not
 */
@JsonDeserialize(converter = Assertion.FromTexts.class)
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Assertion(String visible, String absent) {
    public static final Assertion NONE = new Assertion("", "");

    public static Assertion showing(String text) {
        return new Assertion(text, "");
    }

    public static Assertion lacking(String text) {
        return new Assertion("", text);
    }

    /** Reads the stored form, in which an empty text is left out. */
    static final class FromTexts extends StdConverter<Map<String, String>, Assertion> {
        @Override
        public Assertion convert(Map<String, String> stored) {
            return new Assertion(stored.getOrDefault("visible", ""), stored.getOrDefault("absent", ""));
        }
    }
}
