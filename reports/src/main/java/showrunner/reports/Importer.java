package showrunner.reports;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import showrunner.reports.evidence.Fingerprint;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.JournalCopy;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.ExclusiveLock;
import showrunner.reports.storage.LineFile;

/** Brings the runs, findings and verdicts of other workspaces into one. Importing the same again adds nothing. */
public final class Importer {
    private static final int SEARCH_DEPTH = 3;
    /** In an imported run: the fingerprints of the journals it was made from. */
    private static final String ORIGINS = "imported.txt";

    /** @param runs the folders of the runs that were added */
    public record Result(int workspaces, List<Path> runs, int findings, int verdicts, List<String> problems) {}

    private final Workspace into;
    private final Map<String, Path> knownRuns = new HashMap<>();
    private final List<Path> addedRuns = new ArrayList<>();

    private Importer(Workspace into) {
        this.into = into;
    }

    /**
     * Every folder is checked before anything is changed.
     *
     * @param folders workspaces, or folders that hold some, such as the downloaded artifacts of a CI run
     * @param shards whether the latest runs of these workspaces are parts of one suite, to become one run
     */
    public static Result bring(List<Path> folders, Path root, boolean shards) {
        List<Workspace> sources = folders.stream()
                .flatMap(folder -> workspacesIn(folder, root).stream())
                .distinct()
                .map(Workspace::look)
                .toList();
        var importer = new Importer(Workspace.open(root));
        return new ExclusiveLock(root.resolve(".import.lock")).take(() -> importer.bring(sources, shards));
    }

    private Result bring(List<Workspace> sources, boolean shards) {
        for (Path run : into.runs()) {
            knownRuns.put(fingerprint(run), run);
            new LineFile(run.resolve(ORIGINS)).lines().forEach(origin -> knownRuns.put(origin, run));
        }
        List<Path> latest = new ArrayList<>();
        for (Workspace source : sources) {
            List<Path> runs = new ArrayList<>(source.runs());
            if (shards && !runs.isEmpty()) {
                latest.add(runs.remove(runs.size() - 1));
            }
            runs.forEach(run -> copy(List.of(run)));
        }
        copy(latest);
        List<Finding> joined = sightingsInCopiesOf(latest);
        int findings = 0;
        int verdicts = 0;
        List<String> problems = new ArrayList<>();
        for (Workspace source : sources) {
            Map<String, String> names = new HashMap<>();
            source.runs().forEach(run -> names.put(name(run), name(copyOf(run))));
            verdicts += into.verdicts().adopt(source.verdicts());
            findings += into.findings()
                    .adopt(source.findings(), run -> names.getOrDefault(run, ""), finding -> play(finding, joined));
            problems.addAll(source.problems());
        }
        addedRuns.forEach(RunReports::write);
        return new Result(sources.size(), addedRuns, findings, verdicts, problems);
    }

    private void copy(List<Path> runs) {
        List<String> origins = runs.stream().map(Importer::fingerprint).toList();
        if (!knownRuns.keySet().containsAll(origins)) {
            Path target = into.runFolders().claimNext();
            Disk.write(target.resolve(ORIGINS), String.join("\n", origins) + "\n");
            JournalCopy.write(runs, target);
            origins.forEach(origin -> knownRuns.put(origin, target));
            addedRuns.add(target);
        }
    }

    private Path copyOf(Path run) {
        return knownRuns.getOrDefault(fingerprint(run), run);
    }

    private List<Finding> sightingsInCopiesOf(List<Path> runs) {
        return runs.stream()
                .map(this::copyOf)
                .distinct()
                .flatMap(copy -> Run.read(copy).events(Event.Found.class).stream())
                .map(Event.Found::finding)
                .toList();
    }

    /** Joining shards numbers their plays anew, and a finding must go on pointing at its own. */
    private static int play(Finding finding, List<Finding> joined) {
        return joined.stream()
                .filter(seen -> seen.id().equals(finding.id())
                        && seen.run().equals(finding.run())
                        && seen.scenario().equals(finding.scenario())
                        && seen.action() == finding.action())
                .findFirst()
                .orElse(finding)
                .play();
    }

    private static String fingerprint(Path run) {
        return Fingerprint.of(new LineFile(Run.journal(run)).lines().toArray(String[]::new));
    }

    private static String name(Path run) {
        return String.valueOf(run.getFileName());
    }

    private static List<Path> workspacesIn(Path folder, Path own) {
        if (!Files.isDirectory(folder)) {
            throw new BadRequestException(folder
                    + (Files.exists(folder)
                            ? " is a file. Name a workspace's folder; unpack an archive first."
                            : ": no such folder."));
        }
        List<Path> found = new ArrayList<>();
        search(folder.toAbsolutePath().normalize(), SEARCH_DEPTH, found);
        boolean itself = found.remove(own.toAbsolutePath().normalize());
        if (found.isEmpty()) {
            throw new BadRequestException(
                    itself
                            ? folder + " holds only the workspace that it would be imported into."
                            : folder + " holds no workspace: there is no workspace.json in it or just below it.");
        }
        return found;
    }

    private static void search(Path folder, int depth, List<Path> found) {
        if (new WorkspaceFormat(folder).exists()) {
            found.add(folder);
        } else if (depth > 0) {
            Disk.list(folder).stream()
                    .filter(child -> Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS))
                    .forEach(child -> search(child, depth - 1, found));
        }
    }
}
