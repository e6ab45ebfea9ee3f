package showrunner.agents.matching;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import showrunner.agents.words.Words;
import showrunner.device.Control;
import showrunner.device.Node;

/** What an ordinary user would type into a field, for a step that leaves the value open. */
public final class PlausibleValue {
    private final List<List<String>> rules;

    public PlausibleValue() {
        try (InputStream in = Objects.requireNonNull(PlausibleValue.class.getResourceAsStream("values.tsv"))) {
            rules = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> List.of(line.split("\t")))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Never what the field holds already.
     *
     * @param asked the step's own words for the value, which count where the field has none
     */
    public String forField(Control field, String asked) {
        String own = field.label() + " " + Words.ofId(field.id()) + (field.has(Node.Flag.PASSWORD) ? " password" : "");
        String value =
                byWords(own).or(() -> byWords(asked)).orElse(field.value().matches("\\d+") ? "12" : "Sample text");
        return value.equals(field.value()) ? value + "2" : value;
    }

    private Optional<String> byWords(String words) {
        return rules.stream()
                .filter(rule -> Arrays.stream(rule.get(1).split(", ")).anyMatch(word -> Words.holds(words, word)))
                .map(rule -> rule.get(0))
                .findFirst();
    }
}
