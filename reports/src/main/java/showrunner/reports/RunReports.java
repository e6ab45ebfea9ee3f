package showrunner.reports;

import java.nio.file.Path;
import showrunner.reports.export.JunitXml;
import showrunner.reports.export.Sarif;
import showrunner.reports.finding.Finding;
import showrunner.reports.html.HtmlReport;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Run;
import showrunner.reports.markdown.BugReport;
import showrunner.reports.markdown.CiSummary;
import showrunner.reports.storage.Disk;

/** Writes every report of a run into its folder, from the journal alone. */
public final class RunReports {
    private RunReports() {}

    /** Also for a run that was cut short. Writing again replaces them. */
    public static RunSummary write(Path runFolder) {

        RunSummary summary = RunSummary.read(runFolder);
        Run run = summary.run();

        Disk.write(runFolder.resolve("result.json"), summary.json().toPrettyString() + "\n");
        Disk.write(runFolder.resolve("junit.xml"), JunitXml.of(run, Gate.failuresOf(run)));
        Disk.write(runFolder.resolve("summary.md"), CiSummary.of(run));
        if (!run.events(Event.SourceRead.class).isEmpty()) {
            Disk.write(runFolder.resolve("findings.sarif"), Sarif.of(run, Gate.failuresOf(run)));
        }
        for (Finding finding : run.findings()) {
            Disk.write(runFolder.resolve("findings/" + finding.id() + ".md"), BugReport.of(finding, "../"));
        }
        // Last, since its pictures make it the slowest, and the process may be on its way out.
        Disk.write(summary.report(), HtmlReport.of(run));
        return summary;
    }
}
