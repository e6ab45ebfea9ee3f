package showrunner.benchmarks.review;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import showrunner.reports.Workspace;
import showrunner.reports.html.HtmlReport;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.Disk;

/** The HTML report of a long run: a made-up one of 200 actions, or the one whose folder is named. */
public final class ReportSize {
    private ReportSize() {}

    public static void main(String[] arguments) throws Exception {
        Path scratch = Files.createTempDirectory("report-size");
        try {
            Run run = Run.read(
                    arguments.length > 0 ? Path.of(arguments[0]) : LongRun.write(Workspace.open(scratch), 200));
            long stored = Disk.list(run.folder().resolve("screens")).stream()
                    .mapToLong(file -> file.toFile().length())
                    .sum();
            long start = System.nanoTime();
            Path report = Files.writeString(scratch.resolve("report.html"), HtmlReport.of(run));
            System.out.printf(
                    Locale.ROOT,
                    "%d actions, %.1f MB of screens: a report of %.1f MB, written in %.1f s%n",
                    run.plays().stream().mapToInt(play -> play.actions().size()).sum(),
                    stored / 1e6,
                    Files.size(report) / 1e6,
                    (System.nanoTime() - start) / 1e9);
            try (var chromium = new Chromium()) {
                Timings.print("Opening from disk", 5, () -> chromium.open(report.toUri(), "#cost"));
            }
        } finally {
            Disk.delete(scratch);
        }
    }
}
