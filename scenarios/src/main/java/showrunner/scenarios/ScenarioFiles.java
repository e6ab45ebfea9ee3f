package showrunner.scenarios;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import showrunner.scenarios.cases.NoCasesException;
import showrunner.scenarios.files.FileFormats;
import showrunner.scenarios.files.ParsedFile;
import showrunner.scenarios.reuse.Expansion;

/** Reads scenario files: Markdown, plain text, Gherkin, tables of cases, journeys, pasted bug reports and JSON. */
public final class ScenarioFiles {
    private final FileFormats formats;

    /**
     * @param columns for a part of a case, such as "steps", the header of the column that holds it
     * @throws BadScenarioException if a case has no such part
     */
    public ScenarioFiles(Map<String, String> columns, DocumentStructurer structurer) {
        formats = new FileFormats(columns, structurer);
    }

    /**
     * The scenarios of these files, and of the scenario files under these folders in the order of their names. No two
     * have the same id.
     *
     * @throws BadScenarioException for the first file that cannot be read or has no steps
     */
    public static List<Scenario> read(List<Path> paths) {
        return new ScenarioFiles(Map.of(), DocumentStructurer.NONE).load(paths).scenarios();
    }

    /** As {@link #read}, with what was set aside, skipped or guessed. */
    public ScenarioSet load(List<Path> paths) {
        List<Remark> remarks = new ArrayList<>();
        Map<Path, Path> files = new LinkedHashMap<>();
        Set<Path> named = new HashSet<>();
        for (Path path : paths) {
            boolean folder = Files.isDirectory(path);
            for (Path file : folder ? ScenarioFolder.files(path, remarks::add) : List.of(path)) {
                files.putIfAbsent(file.toAbsolutePath().normalize(), file);
            }
            named.add(path.toAbsolutePath().normalize());
        }
        Map<String, Long> names =
                files.values().stream().collect(Collectors.groupingBy(FileFormats::baseName, Collectors.counting()));
        List<ParsedFile> parsed = new ArrayList<>();
        files.forEach((whole, file) -> {
            String name = FileFormats.baseName(file);
            String id = names.getOrDefault(name, 0L) > 1
                    ? file.normalize().toString().replace('\\', '/')
                    : name;
            parse(file, id, named.contains(whole), remarks).ifPresent(parsed::add);
        });
        if (parsed.isEmpty() && !paths.isEmpty()) {
            throw new BadScenarioException(
                    paths.get(0).toString(),
                    "no scenario files (.md, .txt, .feature, .csv, .xlsx, .journey.xml or .json) in this folder");
        }
        return new ScenarioSet(withDistinctIds(parsed), remarks);
    }

    /**
     * The file's scenarios if it is plainly one of test cases, and neither a tracker's export, a bug report nor a page
     * of a manual.
     *
     * @throws BadScenarioException if it is such a file and cannot be read
     */
    public Optional<ScenarioSet> testCases(Path file) {
        return formats.testCases(file)
                .filter(read -> read.reuse().parameters().isEmpty())
                .map(read ->
                        new ScenarioSet(new Expansion(formats).expanded(read).scenarios(), read.remarks()));
    }

    /** The scenario that {@link ScenarioText} wrote; empty for any other text. */
    public Optional<Scenario> written(String text, String origin) {
        try {
            return text.startsWith("---\nid: ")
                    ? formats.readMarkdown(text, origin, origin).scenarios().stream()
                            .findFirst()
                    : Optional.empty();
        } catch (BadScenarioException | NoCasesException e) {
            return Optional.empty();
        }
    }

    /** A folder of stories may also hold their data, and stories that only others play. */
    private Optional<ParsedFile> parse(Path file, String id, boolean named, List<Remark> remarks) {
        ParsedFile read;
        try {
            read = formats.read(file, id, named);
        } catch (NoCasesException e) {
            if (named || !FileFormats.mayBeData(file)) {
                throw e.refusal();
            }
            remarks.add(new Remark(Remark.Kind.SKIPPED, file.toString(), 0, e.reason()));
            return Optional.empty();
        }
        if (!named && read.reuse().needsCaller()) {
            remarks.add(new Remark(
                    Remark.Kind.SKIPPED, file.toString(), 0, "it has parameters, so only other stories play it"));
            return Optional.empty();
        }
        ParsedFile expanded = new Expansion(formats).expanded(read);
        remarks.addAll(expanded.remarks());
        return Optional.of(expanded);
    }

    /** Every sheet counts from TC-1, so a case's id that two files use gets its file's name before it. */
    private static List<Scenario> withDistinctIds(List<ParsedFile> files) {
        Map<String, Integer> uses = new HashMap<>();
        files.forEach(file -> file.scenarios().forEach(scenario -> uses.merge(scenario.id(), 1, Integer::sum)));
        Map<String, Scenario> scenarios = new LinkedHashMap<>();
        for (ParsedFile file : files) {
            for (Scenario read : file.scenarios()) {
                boolean shared = file.form() == ParsedFile.Form.TEST_CASES && uses.getOrDefault(read.id(), 0) > 1;
                Scenario scenario = shared ? read.withId(file.id() + "-" + read.id()) : read;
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
}
