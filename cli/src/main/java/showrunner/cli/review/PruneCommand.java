package showrunner.cli.review;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.reports.Pruning;
import showrunner.reports.text.Plain;

@Command(name = "prune", description = "Delete old runs. Findings keep their evidence, and verdicts stay.")
final class PruneCommand implements Runnable {
    @Option(names = "--keep", paramLabel = "N", description = "How many of the latest runs stay. Default: 10.")
    private int keep = 10;

    @Option(names = "--older-than", paramLabel = "DAYS", description = "Delete only runs older than this.")
    private int days;

    @Option(names = "--dry-run", description = "Name the runs that would go, and delete nothing.")
    private boolean dryRun;

    @Mixin
    private final CommonOptions common = new CommonOptions();

    record Pruned(List<String> runs, long freedBytes, boolean dryRun) {}

    @Override
    public void run() {
        if (days < 0) {
            throw new UsageException("--older-than takes a number of days, not " + days + ".");
        }
        List<Path> old = new Pruning(keep, Instant.now().minus(Duration.ofDays(days))).candidates(common.workspace());
        long freed = dryRun ? 0 : old.stream().mapToLong(Pruning::delete).sum();
        List<String> names =
                old.stream().map(run -> String.valueOf(run.getFileName())).toList();
        PrintWriter out = common.terminal().out();
        if (common.json()) {
            common.printJson(new Pruned(names, freed, dryRun));
        } else if (old.isEmpty()) {
            out.println("No run is old enough to go. --keep says how many stay; now " + keep + ".");
        } else if (dryRun) {
            out.println("Would delete " + Plain.count(old.size(), "run") + ": " + String.join(", ", names));
        } else {
            out.printf(Locale.ROOT, "Deleted %s, which freed %.1f MB.%n", Plain.count(old.size(), "run"), freed / 1e6);
        }
    }
}
