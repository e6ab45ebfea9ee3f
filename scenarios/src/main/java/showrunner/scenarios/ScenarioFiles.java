package showrunner.scenarios;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import showrunner.scenarios.files.JsonScenarios;
import showrunner.scenarios.files.TextScenarios;

/** Reads scenario files: Markdown, plain text, pasted bug reports and JSON. */
public final class ScenarioFiles {
    private static final Pattern JSON_START = Pattern.compile("\\s*(?:\\[\\s*[\\[{\"]|\\{\\s*\")");

    private ScenarioFiles() {}

    /**
     * The scenarios of these files, and of the scenario files under these folders in the order of their names. No two
     * have the same id.
     *
     * @throws BadScenarioException for the first file that cannot be read or has no steps
     */
    public static List<Scenario> read(List<Path> paths) {
        Map<Path, Path> files = new LinkedHashMap<>();
        for (Path path : paths) {
            for (Path file : Files.isDirectory(path) ? ScenarioFolder.files(path) : List.of(path)) {
                files.putIfAbsent(file.toAbsolutePath().normalize(), file);
            }
        }
        TextScenarios texts = new TextScenarios();
        Map<String, Scenario> scenarios = new LinkedHashMap<>();
        for (Path file : files.values()) {
            String text = unfenced(TextFile.read(file));
            boolean json = file.toString().toLowerCase(Locale.ROOT).endsWith(".json")
                    || JSON_START.matcher(text).lookingAt();
            String id = defaultId(file, files.values());
            for (Scenario scenario :
                    json ? JsonScenarios.read(text, id, file.toString()) : texts.read(text, id, file.toString())) {
                Scenario earlier = scenarios.putIfAbsent(scenario.id(), scenario);
                if (earlier != null) {
                    throw new BadScenarioException(
                            scenario.origin(),
                            "the id \"" + scenario.id() + "\" is also used in " + earlier.origin()
                                    + "; give one of them another id");
                }
            }
        }
        return List.copyOf(scenarios.values());
    }

    /** JSON copied from a chat keeps its Markdown fence. The lines stay where they are. */
    private static String unfenced(String text) {
        String whole = text.strip();
        boolean fenced = whole.startsWith("```json") && whole.endsWith("\n```");
        return fenced ? text.substring(0, text.lastIndexOf("```")).replaceFirst("```json", "") : text;
    }

    /** The file's name without its ending, or its whole path when another file has that name too. */
    private static String defaultId(Path file, Collection<Path> all) {
        String name = baseName(file);
        boolean shared = all.stream()
                .anyMatch(other -> !other.equals(file) && baseName(other).equals(name));
        return shared ? file.normalize().toString().replace('\\', '/') : name;
    }

    private static String baseName(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
