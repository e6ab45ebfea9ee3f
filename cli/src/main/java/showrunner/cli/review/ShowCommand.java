package showrunner.cli.review;

import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.reports.export.Exporter;
import showrunner.reports.finding.Dossier;
import showrunner.reports.text.FindingText;
import showrunner.reports.text.Labels;
import showrunner.reports.text.Plain;
import showrunner.reports.verdict.Verdict;

@Command(name = "show", description = "Print a finding with its steps, screenshots and verdicts.")
final class ShowCommand implements Runnable {
    @Parameters(paramLabel = "ID", description = "A finding's id, or the start of it.")
    private String id = "";

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        Dossier dossier = common.workspace().findings().dossier(id);
        if (common.json()) {
            common.printJson(Exporter.document(List.of(dossier)));
            return;
        }
        PrintWriter out = common.terminal().out();
        out.println(FindingText.of(dossier.finding()));
        out.println();
        dossier.finding()
                .screenshots()
                .forEach(screen -> out.println("Screenshot: " + dossier.folder().resolve(screen.picture())));
        for (Verdict verdict : dossier.standing().verdicts()) {
            out.println(Plain.line(verdict.at() + " " + verdict.author() + ": " + Labels.decision(verdict.decision())));
        }
    }
}
