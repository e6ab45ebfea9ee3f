package showrunner.exploration.tester;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import showrunner.exploration.stories.AppNotes;
import showrunner.reports.Gate;
import showrunner.reports.RunSummary;
import showrunner.reports.journal.RunStatus;

/**
 * What a model's exploration leaves behind.
 *
 * @param saved the stories that the built-in agents played again
 * @param notSaved the titles of those that held, but not with the built-in agents
 * @param brokenOff how many stories could not be played to their end
 */
public record ExplorationResult(
        RunSummary summary, AppNotes notes, List<Path> saved, List<String> notSaved, int brokenOff) {
    /** A story that the model could not finish is no failure of the app's, unless it finished none. */
    public Gate forgiving(Gate gate) {
        boolean finishedOne = summary.run().plays().stream()
                .anyMatch(play -> !play.scenario().steps().isEmpty() && play.status() == RunStatus.COMPLETED);
        return finishedOne ? new Gate(gate.failOn(), Math.max(gate.allowIncomplete(), brokenOff)) : gate;
    }

    /** For a terminal. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(coverage(notes));
        saved.forEach(file -> lines.add("Saved " + file));
        notSaved.forEach(title -> lines.add("Not saved, since it does not pass with no model: " + title));
        return lines;
    }

    static List<String> coverage(AppNotes notes) {
        return Stream.of(true, false)
                .filter(tested -> !notes.featureNames(tested).isEmpty())
                .map(tested -> (tested ? "Tested: " : "Not tested: ") + String.join("; ", notes.featureNames(tested)))
                .toList();
    }
}
