package showrunner.controls.matching;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.text.Resource;

/** What an ordinary user would type into a field, for a step that leaves the value open. */
public final class PlausibleValue {
    private final List<List<String>> rules = Resource.table(PlausibleValue.class, "values.tsv");

    /**
     * Never what the field holds already.
     *
     * @param asked the step's own words for the value, which count where the field has none
     */
    public String forField(Control field, String asked) {
        String own = field.label() + " " + Words.ofId(field.id()) + (field.has(Node.Flag.PASSWORD) ? " password" : "");
        String value =
                byWords(own).or(() -> byWords(asked)).orElse(field.value().matches("\\d+") ? "12" : "Sample text");
        if (field.has(Node.Flag.NUMERIC) && !value.matches("\\d+")) {
            return number(field);
        }
        return value.equals(field.value()) ? value + "2" : value;
    }

    /** For a field that takes only numbers; never what it holds already. */
    public String number(Control field) {
        return field.value().equals("12") ? "15" : "12";
    }

    private Optional<String> byWords(String words) {
        return rules.stream()
                .filter(rule -> Arrays.stream(rule.get(1).split(", ")).anyMatch(word -> Words.holds(words, word)))
                .map(rule -> rule.get(0))
                .findFirst();
    }
}
