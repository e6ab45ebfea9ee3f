package showrunner.reproduction.recording;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.reports.RunSummary;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Finding;

/**
 * What came of a recording.
 *
 * @param reproduced whether a path was found and, if there was a device, played to its last screen or to a crash
 * @param moves those that were played, or with no device those of the path; the launch comes first
 * @param findings those of playing the path, and none of an exploration before it
 * @param scenario the file that holds the path; null without one
 * @param remarks what a person should know of the outcome, a sentence or two each
 */
public record RecordingResult(
        boolean reproduced,
        boolean played,
        RecordingMatch recordingMatch,
        List<Move> moves,
        List<Finding> findings,
        @Nullable Path scenario,
        List<String> remarks,
        RunSummary summary) {}
