package showrunner.cli.review;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.reports.Workspace;
import showrunner.reports.export.Exporter;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Plain;
import showrunner.review.Triage;

/** A command that gives one verdict on each of some findings. */
abstract class VerdictCommand implements Runnable {
    @Parameters(arity = "1..*", paramLabel = "ID", description = "A finding's id, or the start of it.")
    private List<String> ids = new ArrayList<>();

    @Mixin
    private final AuthorOption author = new AuthorOption();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    abstract void decide(Triage triage, String id);

    /** Refuses, before any verdict is given, what {@link #decide} would refuse of this finding alone. */
    void check(Triage triage, String id) {}

    @Override
    public final void run() {
        Workspace workspace = common.workspace();
        List<String> whole = ids.stream()
                .map(id -> workspace.findings().get(id).id())
                .distinct()
                .toList();
        var triage = new Triage(workspace, author.name());
        whole.forEach(id -> check(triage, id));
        whole.forEach(id -> decide(triage, id));
        List<Dossier> decided =
                whole.stream().map(workspace.findings()::dossier).toList();
        if (common.json()) {
            common.printJson(Exporter.document(decided));
        } else {
            decided.forEach(dossier -> print(dossier.finding()));
        }
    }

    private void print(Finding finding) {
        String summary = Plain.line(finding.summary(), 120);
        common.terminal().out().println(finding.id() + " is now " + Json.word(finding.status()) + ": " + summary);
    }

    @Command(name = "accept", description = "Say that findings are real. They join the graph as scenarios.")
    static final class Accept extends VerdictCommand {
        @Override
        void decide(Triage triage, String id) {
            triage.accept(id);
        }
    }

    @Command(name = "reject", description = "Say that findings are no bugs. They stay quiet in later runs.")
    static final class Reject extends VerdictCommand {
        @Option(
                names = "--reason",
                required = true,
                paramLabel = "TEXT",
                description = "Why. The Detector is shown it on like screens.")
        private String reason = "";

        @Override
        void decide(Triage triage, String id) {
            triage.reject(id, reason);
        }
    }

    @Command(name = "duplicate", description = "Say that findings repeat another. They stay quiet in later runs.")
    static final class Duplicate extends VerdictCommand {
        @Option(
                names = "--of",
                required = true,
                paramLabel = "ORIGINAL",
                description = "Another finding's id, or an issue such as #12, APP-7 or its address.")
        private String original = "";

        @Override
        void check(Triage triage, String id) {
            triage.original(id, original);
        }

        @Override
        void decide(Triage triage, String id) {
            triage.duplicate(id, original);
        }
    }

    @Command(name = "fixed", description = "Say that findings are fixed. One that returns is a regression.")
    static final class Fixed extends VerdictCommand {
        @Override
        void decide(Triage triage, String id) {
            triage.fixed(id);
        }
    }

    @Command(name = "undo", description = "Take back the latest verdict on each of these findings.")
    static final class Undo extends VerdictCommand {
        @Override
        void check(Triage triage, String id) {
            triage.latest(id);
        }

        @Override
        void decide(Triage triage, String id) {
            triage.undo(triage.latest(id).id());
        }
    }
}
