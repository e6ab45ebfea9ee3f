package showrunner.cli.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.reports.text.Plain;
import showrunner.review.Filing;
import showrunner.trackers.FiledIssue;
import showrunner.trackers.Preview;
import showrunner.trackers.TrackerAccess;

@Command(name = "file", description = "File a finding to a tracker, unless it is there already.")
final class FileCommand implements Runnable {
    @Parameters(paramLabel = "ID", description = "A finding's id, or the start of it.")
    private String id = "";

    @Option(
            names = "--to",
            paramLabel = "TRACKER",
            description = "github:OWNER/REPO, gitlab:GROUP/PROJECT, bugzilla:https://HOST/PRODUCT or "
                    + "jira:https://HOST/KEY. Default: the setting \"tracker\".")
    private @Nullable String to;

    @Option(names = "--label", paramLabel = "LABEL", description = "A label for the issue. May be repeated.")
    private List<String> labels = new ArrayList<>();

    @Option(
            names = {"--dry-run", "--preview"},
            description = "Print what would be sent, and send nothing.")
    private boolean dryRun;

    @Option(
            names = {"-y", "--yes"},
            description = "Do not ask after the preview. Only a terminal is asked.")
    private boolean yes;

    @Mixin
    private final AuthorOption author = new AuthorOption();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        var configured = new ConfiguredTracker(common);
        if (to == null && !dryRun) {
            configured.objection().ifPresent(objection -> {
                throw new UsageException(objection);
            });
        }
        String target = Optional.ofNullable(to)
                .or(configured::name)
                .orElseThrow(() -> new UsageException("name the tracker, as in --to github:OWNER/REPO."));
        var filing = new Filing(
                common.workspace(), TrackerAccess.of(common.terminal().environment()));
        Preview preview = filing.preview(id, target, labels);
        if (dryRun) {
            common.print(preview, text(preview));
            return;
        }
        if (filing.linked(id, target).isEmpty()) {
            filing.refuseIfDismissed(id);
            common.note(text(preview));
            if (!yes
                    && common.terminal().live()
                    && !common.terminal().agrees("File this to " + preview.target() + "?", false)) {
                throw new UsageException("nothing was filed.");
            }
        }
        FiledIssue issue = filing.file(id, target, labels, author.name());
        issue.notes().stream()
                .filter(note -> !preview.notes().contains(note))
                .forEach(note -> common.note(Plain.line(note)));
        common.print(issue, Plain.line((issue.created() ? "Filed as " : "Already filed as ") + issue.url()));
    }

    private static String text(Preview preview) {
        List<String> lines = new ArrayList<>();
        lines.add("To: " + preview.target() + ", in " + preview.markup());
        lines.add("Title: " + preview.title());
        if (!preview.attachments().isEmpty()) {
            lines.add("Attached: " + String.join(", ", preview.attachments()));
        }
        lines.addAll(preview.notes());
        return Plain.printable(String.join("\n", lines) + "\n\n" + preview.body() + "\n");
    }
}
