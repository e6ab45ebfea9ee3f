package showrunner.scenarios;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes what was read as short text, for tests to compare whole. */
final class ScenarioOutlines {
    private static final ScenarioFiles FILES = new ScenarioFiles(Map.of(), DocumentStructurer.NONE);

    private ScenarioOutlines() {}

    static String read(Path path) {
        try {
            return of(FILES.load(List.of(path)));
        } catch (BadScenarioException e) {
            return "refused " + String.valueOf(e.getMessage()).replace(path.getParent() + "/", "");
        }
    }

    static String of(ScenarioSet read) {
        List<String> lines = new ArrayList<>();
        for (Scenario scenario : read.scenarios()) {
            lines.add(
                    scenario.id() + ": " + scenario.name() + (scenario.tags().isEmpty() ? "" : " " + scenario.tags()));
            scenario.preconditions().forEach(text -> lines.add("  given " + text));
            for (Step step : scenario.steps()) {
                lines.add("  do " + step.text().replace("\n", "\\n"));
                step.expectations().forEach(text -> lines.add("    expect " + text));
            }
            scenario.expected().forEach(text -> lines.add("  finally " + text));
            scenario.actual().forEach(text -> lines.add("  actual " + text));
        }
        for (Remark remark : read.remarks()) {
            lines.add(
                    switch (remark.kind()) {
                        case SET_ASIDE -> "aside " + remark.text();
                        case WARNING -> "warning " + remark.text();
                        case SKIPPED -> "skipped " + Path.of(remark.origin()).getFileName();
                    });
        }
        return String.join("\n", lines);
    }
}
