package showrunner.cli.review;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import showrunner.cli.CommonOptions;
import showrunner.reports.Workspace;
import showrunner.reports.export.Exporter;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Plain;

@Command(name = "list", description = "List the findings of all runs, the most pressing first.")
final class ListCommand implements Runnable {
    private static final String ROW = "%-12s  %-9s  %-10s  %4s  %s%n";

    @Mixin
    private final QueryOptions filters = new QueryOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        Workspace workspace = common.workspace();
        List<Dossier> all = workspace.findings().all();
        List<Dossier> chosen = filters.query().select(all);
        workspace.problems().forEach(common::note);
        if (common.json()) {
            common.printJson(Exporter.document(chosen));
        } else if (chosen.isEmpty()) {
            common.note(
                    all.isEmpty()
                            ? "There are no findings in " + workspace.root() + "."
                            : "Nothing matches, of " + Plain.count(all.size(), "finding") + ".");
        } else {
            common.terminal().out().printf(ROW, "ID", "STATUS", "KIND", "SURE", "SUMMARY");
            chosen.forEach(dossier -> print(dossier.finding()));
        }
    }

    private void print(Finding finding) {
        common.terminal()
                .out()
                .printf(
                        ROW,
                        finding.id(),
                        Json.word(finding.status()),
                        Json.word(finding.kind()),
                        Plain.percent(finding.confidence()),
                        (finding.regression() ? "Regression: " : "") + Plain.line(finding.summary(), 120));
    }
}
