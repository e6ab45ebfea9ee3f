package showrunner.cli.config;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.reports.text.Plain;

/** The value of each setting: the environment's, else the file's. */
public final class Configuration {
    public static final String FILE_NAME = "showrunner.yaml";

    private static final String FILE_VARIABLE = "SHOWRUNNER_CONFIG";

    private final @Nullable Path file;
    private final boolean found;
    private final Map<Setting, JsonNode> values;
    private final Map<String, String> environment;

    private Configuration(@Nullable Path file, boolean found, Map<String, String> environment) {
        this.file = file;
        this.found = found;
        this.values = file == null ? Map.of() : new ConfigurationFile(file).read();
        this.environment = environment;
    }

    /** Reads the file that the flag or the environment names, or else the one in the working folder, if it is there. */
    public static Configuration load(@Nullable Path flag, Map<String, String> environment) {
        String variable = environment.getOrDefault(FILE_VARIABLE, "");
        if (flag != null || !variable.isBlank()) {
            return new Configuration(flag == null ? Path.of(variable) : flag, false, environment);
        }
        return new Configuration(Files.exists(Path.of(FILE_NAME)) ? Path.of(FILE_NAME) : null, true, environment);
    }

    /**
     * Whether the setting comes from a file that merely lay in the working folder. Anybody may have written that, so
     * no key, token, password or secret may go to an address that it alone names.
     */
    public boolean isOnlyFound(Setting setting) {
        return found && values.containsKey(setting) && fromEnvironment(setting).isEmpty();
    }

    /**
     * Says why a credential is held back, and how to allow it.
     *
     * @param address as it may be shown; a user name or password in it is left out
     */
    public String withheld(String credential, Setting setting, String address) {
        return Plain.line(credential + " will not be sent to "
                + address.replaceFirst("(?<=//).*@", "").replaceFirst("\\?.*", "")
                + ", which only \"" + setting.key() + ":\" in " + file + " names. If you trust that file, add --config "
                + file + " or set " + FILE_VARIABLE + "=" + file + ".");
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public Optional<String> text(Setting setting) {
        return fromEnvironment(setting)
                .or(() -> Optional.ofNullable(values.get(setting)).map(value -> located(setting, value.asText())));
    }

    /** In the environment, the entries of a list are separated by commas. */
    public List<String> list(Setting setting) {
        Optional<String> joined = fromEnvironment(setting);
        if (joined.isPresent()) {
            return Arrays.stream(joined.get().split(","))
                    .map(String::strip)
                    .filter(entry -> !entry.isEmpty())
                    .toList();
        }
        JsonNode value = values.get(setting);
        if (value == null) {
            return List.of();
        }
        return value.isArray() ? value.valueStream().map(JsonNode::asText).toList() : List.of(value.asText());
    }

    public Map<String, Object> map(Setting setting) {
        JsonNode value = values.get(setting);
        return value == null ? Map.of() : new ObjectMapper().convertValue(value, new TypeReference<>() {});
    }

    /** The default of a flag that takes one value, given its name without the dashes. */
    public Optional<String> forFlag(String name) {
        return Setting.ofKey(name)
                .flatMap(setting -> setting.shape() == Setting.Shape.LIST
                        ? list(setting).stream().findFirst()
                        : text(setting))
                // picocli would expand ${...} in a default.
                .map(value -> value.replace("${", "$${"));
    }

    private Optional<String> fromEnvironment(Setting setting) {
        return Optional.ofNullable(environment.get(setting.variable())).filter(value -> !value.isBlank());
    }

    private String located(Setting setting, String value) {
        boolean apk =
                setting == Setting.APP && value.toLowerCase(Locale.ROOT).endsWith(".apk") && !value.contains("://");
        boolean path = apk || setting.shape() == Setting.Shape.PATH;
        if (path && value.startsWith("~/")) {
            return Path.of(System.getProperty("user.home"), value.substring(2)).toString();
        }
        return path && file != null ? file.resolveSibling(value).toString() : value;
    }
}
