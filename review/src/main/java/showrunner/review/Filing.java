package showrunner.review;

import java.util.List;
import java.util.Optional;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Fingerprint;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.ExclusiveLock;
import showrunner.reports.storage.Json;
import showrunner.reports.verdict.Decision;
import showrunner.trackers.FiledIssue;
import showrunner.trackers.IssueFiler;
import showrunner.trackers.IssueFilers;
import showrunner.trackers.Preview;
import showrunner.trackers.TrackerAccess;

/** Files findings to a tracker, each at most once, and keeps the link among the verdicts. */
public record Filing(Workspace workspace, TrackerAccess access) {
    /** What {@link #file} would send. No request is made. */
    public Preview preview(String id, String target, List<String> labels) {
        return filer(target).preview(FindingDraft.of(workspace.findings().dossier(id), labels));
    }

    /** The issue that the verdict file links to this finding in that tracker. */
    public Optional<FiledIssue> linked(String id, String target) {
        String tracker = preview(id, target, List.of()).target();
        return workspace.findings().dossier(id).standing().links().stream()
                .filter(link -> link.tracker().equals(tracker))
                .map(link -> new FiledIssue(link.key(), link.url(), false, List.of()))
                .findFirst();
    }

    /** Gives the issue that exists instead, if the verdict file or the tracker knows of one. */
    public FiledIssue file(String id, String target, List<String> labels, String author) {
        return file(id, target, labels, author, new FilingCancellation());
    }

    /** As the other, unless it is cancelled before the issue is sent. */
    public FiledIssue file(
            String id, String target, List<String> labels, String author, FilingCancellation cancellation) {
        Dossier dossier = workspace.findings().dossier(id);
        String tracker = preview(id, target, labels).target();
        // A lock for each finding and tracker, so that a tracker which does not answer holds up no other filing.
        String lock = "filing/" + Fingerprint.of(dossier.finding().id(), tracker) + ".lock";
        return new ExclusiveLock(workspace.root().resolve(lock))
                .take(() -> linked(id, target).orElseGet(() -> {
                    refuseIfDismissed(id);
                    FiledIssue issue = filer(target).file(FindingDraft.of(dossier, labels), () -> {
                        // The search for an earlier issue can take minutes.
                        refuseIfDismissed(id);
                        cancellation.beginSending();
                    });
                    var link = new Decision.Filed(tracker, issue.source(), issue.url());
                    workspace.findings().decide(id, link, author);
                    return issue;
                }));
    }

    /** What was rejected, is a duplicate or is fixed is not filed. */
    public void refuseIfDismissed(String id) {
        Finding finding = workspace.findings().get(id);
        if (!finding.status().listed()) {
            throw new BadRequestException(finding.id() + " is marked " + Json.word(finding.status())
                    + ", so it was not filed. Accept it first.");
        }
    }

    private IssueFiler filer(String target) {
        return IssueFilers.open(target, access, workspace.root().resolve("filing"));
    }
}
