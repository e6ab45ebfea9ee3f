package showrunner.reports;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import showrunner.reports.finding.Findings;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.verdict.Verdicts;

/** The graph, runs, findings and verdicts of one app, in one folder that can be moved. Commands may share it. */
public final class Workspace {
    private final Path root;
    private final Clock clock;
    private final RunFolders runs;
    private final Verdicts verdicts;
    private final Findings findings;

    private Workspace(Path root, Clock clock) {
        new WorkspaceFormat(root).check();
        this.root = root;
        this.clock = clock;
        this.runs = new RunFolders(root.resolve("runs"));
        this.verdicts = new Verdicts(root.resolve("verdicts.jsonl"), clock);
        this.findings = new Findings(root.resolve("findings"), verdicts, runs, clock);
    }

    /**
     * Opens the workspace, creating it if there is none.
     *
     * @throws BadRequestException if a later release wrote it; it is left untouched
     */
    public static Workspace open(Path root) {
        return open(root, Clock.systemUTC());
    }

    public static Workspace open(Path root, Clock clock) {
        var workspace = new Workspace(root, clock);
        new WorkspaceFormat(root).create();
        return workspace;
    }

    /** As {@link #open}, but creates nothing: a folder that is not there reads as an empty workspace. */
    public static Workspace look(Path root) {
        return new Workspace(root, Clock.systemUTC());
    }

    public Path root() {
        return root;
    }

    /** The folder of the knowledge graph, which may not exist yet. */
    public Path graph() {
        return root.resolve("graph");
    }

    /** The folder for what can be made again, which may not exist yet. */
    public Path cache() {
        return root.resolve("cache");
    }

    public Findings findings() {
        return findings;
    }

    public Verdicts verdicts() {
        return verdicts;
    }

    /** A message for each verdict and finding that cannot be read, and so is left out. */
    public List<String> problems() {
        return Stream.concat(
                        verdicts.ledger().problems().stream(),
                        findings.damaged().stream().map(folder -> folder + ": skipped a finding that is damaged."))
                .toList();
    }

    public Journal newRun() {
        return new Journal(runs.claimNext(), clock);
    }

    /** Goes on writing the journal of a run that was cut short. */
    public Journal resume(Path runFolder) {
        if (Run.inProgress(runFolder)) {
            throw new BadRequestException("the run " + runFolder + " is still in progress.");
        }
        return new Journal(runFolder, clock);
    }

    /** The folders of the runs that have a journal, the oldest first. */
    public List<Path> runs() {
        return runs.all().stream().filter(Run::exists).toList();
    }

    /**
     * The folder of a run.
     *
     * @param name such as "12", "0012" or "latest", or the path of its folder
     * @throws BadRequestException if there is no such run
     */
    public Path run(String name) {
        return runs.find(name);
    }

    RunFolders runFolders() {
        return runs;
    }
}
