package showrunner.reports;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.Disk;

/**
 * Deletes old runs. Findings keep their own evidence, and a run in progress is never touched.
 *
 * @param keep how many of the latest stay; at least one, so that no run's number is ever used twice
 * @param before only runs last written before this go
 */
public record Pruning(int keep, Instant before) {
    public Pruning {
        if (keep < 1) {
            throw new BadRequestException("at least one run must be kept, so that no run's number is used twice.");
        }
    }

    /** The folders that would go, with what an interrupted pruning or import left among them. */
    public List<Path> candidates(Workspace workspace) {
        List<Path> runs = workspace.runs();
        if (runs.isEmpty()) {
            return List.of();
        }
        Path oldestKept = runs.get(Math.max(0, runs.size() - keep));
        return workspace.runFolders().all().stream()
                .takeWhile(folder -> !folder.equals(oldestKept))
                .filter(folder -> !Run.inProgress(folder))
                .filter(folder -> Instant.ofEpochMilli(
                                Run.journal(folder).toFile().lastModified())
                        .isBefore(before))
                .toList();
    }

    /** The journal goes first, so a pruning that is cut short leaves no run with half its pictures. */
    public static long delete(Path runFolder) {
        return Disk.delete(Run.journal(runFolder)) + Disk.delete(runFolder);
    }
}
