package showrunner.cli.config;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.text.similarity.LevenshteinDistance;
import showrunner.cli.UsageException;
import showrunner.text.Encoding;

/** Reads showrunner.yaml, and refuses a key or a value that would otherwise be silently ignored. */
final class ConfigurationFile {
    private static final int MAX_BYTES = 1 << 20;

    private final Path file;

    ConfigurationFile(Path file) {
        this.file = file;
    }

    Map<Setting, JsonNode> read() {
        JsonNode root = parse(text());
        Map<Setting, JsonNode> values = new EnumMap<>(Setting.class);
        if (root.isMissingNode() || root.isNull()) {
            return values;
        }
        if (!root.isObject()) {
            throw refusal("expected settings, one \"key: value\" a line");
        }
        for (Map.Entry<String, JsonNode> entry : root.properties()) {
            Setting setting = setting(entry.getKey());
            if (!entry.getValue().isNull() && values.put(setting, checked(setting, entry.getValue())) != null) {
                throw refusal("\"" + setting.key() + "\" is set twice");
            }
        }
        return values;
    }

    private Setting setting(String written) {
        String key =
                written.strip().replaceAll("(?<=[a-z])(?=[A-Z][a-z])|[_ ]", "-").toLowerCase(Locale.ROOT);
        return Setting.ofKey(key).orElseThrow(() -> {
            LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
            String nearest = Arrays.stream(Setting.values())
                    .map(Setting::key)
                    .min(Comparator.comparing(known -> distance.apply(known, key)))
                    .orElseThrow();
            return refusal("unknown key \"" + written + "\". The nearest known key is \"" + nearest + "\"");
        });
    }

    private JsonNode checked(Setting setting, JsonNode value) {
        String text = value.asText().strip();
        String wanted = switch (setting.shape()) {
            case TEXT, PATH -> value.isValueNode() ? "" : "one value";
            case WHOLE -> text.matches("-?\\d+") ? "" : "a whole number";
            case NUMBER -> text.matches("-?\\d*\\.?\\d+(E-?\\d+)?") ? "" : "a number such as 0.5";
            case SWITCH -> text.matches("(?i)true|false|yes|no|on|off") ? "" : "true or false";
            case LIST ->
                !value.isObject() && value.valueStream().allMatch(e -> e.isValueNode() && !e.isNull())
                        ? ""
                        : "a list of texts (quote one that holds a colon)";
            case MAP -> value.isObject() ? "" : "keys and values, indented below it";
        };
        if (!wanted.isEmpty()) {
            // A misplaced list or map may hold a password, or a device cloud's key.
            boolean quotable = value.isValueNode() && setting.shape() != Setting.Shape.MAP;
            throw refusal("\"" + setting.key() + "\" must be " + wanted + (quotable ? ", not " + value : ""));
        }
        return setting.shape() == Setting.Shape.SWITCH ? BooleanNode.valueOf(text.matches("(?i)true|yes|on")) : value;
    }

    private JsonNode parse(String text) {
        try {
            return YAMLMapper.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build()
                    .readTree(text);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            // The indented lines quote the file, which may hold a device cloud's key.
            String cause = String.join(
                    ", ",
                    e.getOriginalMessage()
                            .lines()
                            .filter(line -> !line.isBlank() && !line.startsWith(" "))
                            .toList());
            throw new UsageException(file + (at == null ? "" : ":" + at.getLineNr()) + ": not valid YAML: " + cause);
        }
    }

    private String text() {
        try {
            if (!Files.isRegularFile(file)) {
                throw refusal("no such file");
            }
            if (Files.size(file) > MAX_BYTES) {
                throw refusal("larger than 1 MB, the limit for a configuration");
            }
            byte[] bytes = Files.readAllBytes(file);
            String text = Encoding.of(bytes).decode(bytes);
            if (text.indexOf(0) >= 0) {
                throw refusal("not a text file; save it as UTF-8");
            }
            return text.replace('\u00A0', ' ');
        } catch (IOException e) {
            throw refusal("cannot be read: " + e.getMessage());
        }
    }

    private UsageException refusal(String cause) {
        return new UsageException(file + ": " + cause + ".");
    }
}
