package showrunner.cli.play;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;
import showrunner.cli.CommonOptions;
import showrunner.reports.text.Plain;
import showrunner.scenarios.DocumentStructurer;
import showrunner.scenarios.Remark;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioFiles;
import showrunner.scenarios.ScenarioSet;

/** The flag that says how scenario files are read, and what is told of their reading. */
public final class ReadingOptions {
    @Option(
            names = "--column",
            paramLabel = "PART=HEADER",
            description = "The column of a table that holds a part of each case: id, title, preconditions, steps,"
                    + " data, expected or tags.")
    private Map<String, String> columns = new LinkedHashMap<>();

    public Map<String, String> columns() {
        return columns;
    }

    /** Tells of each file that was skipped, and of each guess. */
    public ScenarioSet load(List<Path> paths, ModelOptions models, CommonOptions common) {
        DocumentStructurer structurer = (origin, text) -> models.model(common)
                .flatMap(settings ->
                        new ModelStructurer(settings, models.budget(common), common).structure(origin, text));
        ScenarioSet read = new ScenarioFiles(columns, structurer).load(paths);
        for (Remark remark : read.remarks()) {
            boolean moot = remark.text().equals(Remark.NOT_ENGLISH)
                    && models.planner(common).isPresent();
            if (remark.kind() != Remark.Kind.SET_ASIDE && !moot) {
                String label = remark.kind() == Remark.Kind.SKIPPED ? ": skipped: " : ": ";
                common.note(Plain.printable(remark.place() + label + remark.text()));
            }
        }
        return read;
    }

    /** As {@link #load}, and says whether anything was set aside. */
    public List<Scenario> scenarios(List<Path> paths, ModelOptions models, CommonOptions common) {
        ScenarioSet read = load(paths, models, common);
        int aside = read.remarks(Remark.Kind.SET_ASIDE).size();
        if (aside > 0) {
            common.note(
                    "Not part of any scenario: " + Plain.count(aside, "line") + ", which \"scenario check\" shows.");
        }
        return read.scenarios();
    }
}
