package showrunner.scenarios.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.scenarios.BadScenarioException;

/**
 * The YAML between two lines of dashes at the top of a file.
 *
 * @param body the file with the front matter's lines left blank, so that line numbers hold
 */
record FrontMatter(@Nullable String id, @Nullable String name, List<String> tags, String body) {
    private static final Pattern OPENING =
            Pattern.compile("\\s*+---[ \\t]*+\\n(?=\\s*+(?:#.*[\\w-]|(?:#.*+\\s*+)?[\\w-]++)[ \\t]*+:|---)");
    private static final Pattern CLOSING = Pattern.compile("(?m)^(?:---|\\.\\.\\.)[ \\t]*$");

    static FrontMatter of(String text, String origin) {
        Matcher opening = OPENING.matcher(text);
        if (!opening.lookingAt()) {
            return new FrontMatter(null, null, List.of(), text);
        }
        int offset = (int) opening.group().lines().count();
        Matcher closing = CLOSING.matcher(text);
        if (!closing.find(opening.end())) {
            throw new BadScenarioException(origin, offset, "the front matter is not closed by a line of \"---\"");
        }
        String yaml = text.substring(opening.end(), closing.start())
                .replace("\t", "  ")
                .replace('\u00A0', ' ');
        Map<String, List<String>> values = values(yaml, origin, offset);
        List<String> tags = values.getOrDefault("tags", List.of());
        return new FrontMatter(
                first(values, "id"),
                values.containsKey("name") ? first(values, "name") : first(values, "title"),
                tags.stream()
                        .flatMap(tag -> Stream.of(tag.split(",")))
                        .map(String::strip)
                        .filter(tag -> !tag.isEmpty())
                        .toList(),
                "\n".repeat(offset + (int) yaml.lines().count()) + text.substring(closing.end()));
    }

    /** Each top-level key's scalars as they were written: the id 007 is not the number 7, nor the tag "no" false. */
    private static Map<String, List<String>> values(String yaml, String origin, int offset) {
        Map<String, List<String>> values = new HashMap<>();
        try (JsonParser parser = new YAMLFactory().createParser(yaml)) {
            String key = "";
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.FIELD_NAME && parser.getParsingContext().getNestingDepth() == 1) {
                    key = parser.currentName().toLowerCase(Locale.ROOT);
                } else if (token.isStructStart() && key.equals("id")) {
                    int line = offset + parser.currentTokenLocation().getLineNr();
                    throw new BadScenarioException(origin, line, "the id must be one word or phrase");
                } else if (token.isScalarValue()
                        && token != JsonToken.VALUE_NULL
                        && !parser.getText().isBlank()) {
                    values.computeIfAbsent(key, unused -> new ArrayList<>())
                            .add(parser.getText().strip());
                }
            }
        } catch (JsonProcessingException e) {
            int line = offset
                    + (e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr()));
            String cause = e.getOriginalMessage()
                    .lines()
                    .filter(part -> !part.isBlank() && !part.startsWith(" "))
                    .collect(Collectors.joining(", "));
            throw new BadScenarioException(origin, line, "the front matter is not valid YAML: " + cause);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return values;
    }

    private static @Nullable String first(Map<String, List<String>> values, String key) {
        return values.containsKey(key) ? values.get(key).get(0) : null;
    }
}
