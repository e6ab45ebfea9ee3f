package showrunner.graph.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.DocumentStructurer;
import showrunner.scenarios.Remark;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioFiles;
import showrunner.scenarios.ScenarioSet;
import showrunner.scenarios.ScenarioText;
import showrunner.trackers.BadSourceException;
import showrunner.trackers.CaseFiles;
import showrunner.trackers.Issue;

/** Reads test cases as a run does, and stores each as the text of its scenario, which {@link Backlog} reads back. */
public final class ScenarioIssues implements CaseFiles {
    private final Map<String, String> columns;
    private @Nullable ScenarioFiles files;

    /** @param columns for a part of a case, the header of the column that holds it */
    public ScenarioIssues(Map<String, String> columns) {
        this.columns = columns;
    }

    @Override
    public Optional<List<Issue>> read(Path file, String tracker, Consumer<String> notes) {
        if (file.toString().matches("(?is).*\\.(?:jsonl?|ndjson|gz|html?)")) {
            return Optional.empty();
        }
        if (files == null) {
            files = new ScenarioFiles(columns, DocumentStructurer.NONE);
        }
        try {
            Optional<ScenarioSet> read = files.testCases(file);
            read.stream()
                    .flatMap(set -> set.remarks(Remark.Kind.WARNING).stream())
                    .forEach(remark -> notes.accept(remark.place() + ": " + remark.text()));
            return read.map(set -> set.scenarios().stream()
                    .map(scenario -> issue(scenario, tracker))
                    .toList());
        } catch (BadScenarioException e) {
            String message = String.valueOf(e.getMessage());
            throw new BadSourceException(message.startsWith(file.toString()) ? message : file + ": " + message);
        }
    }

    private static Issue issue(Scenario scenario, String tracker) {
        return new Issue(
                tracker,
                scenario.id(),
                null,
                scenario.name(),
                ScenarioText.write(scenario),
                scenario.tags(),
                Issue.Kind.DOCUMENT,
                Issue.State.OPEN,
                Issue.CloseReason.NONE,
                null,
                null);
    }
}
