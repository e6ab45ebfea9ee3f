package showrunner.reports.finding;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import showrunner.reports.finding.Finding.Status;
import showrunner.reports.verdict.Decision;
import showrunner.reports.verdict.Standing;

/**
 * What runs know of a finding, as its {@code finding.json} holds it. Verdicts are not in it: they are laid over it when
 * it is read, so that undoing one restores what was there.
 *
 * @param finding the best evidence so far; its status is new, known or unsure
 * @param lastRun the run that saw it last
 * @param runs how many runs saw it
 * @param outlived the ids of the "fixed" verdicts that it has come back after
 */
record Sighted(Finding finding, Instant lastSeen, String lastRun, int runs, List<String> outlived) {
    static Sighted first(Finding seen, Instant now, Standing standing) {
        Status status = seen.status() == Status.UNSURE ? Status.UNSURE : Status.NEW;
        Finding finding = seen.with(status, now);
        return new Sighted(finding, now, seen.run(), 1, standing.fix().stream().toList());
    }

    Sighted again(Finding seen, Instant now, Standing standing) {
        boolean returned = standing.fix().filter(fix -> !outlived.contains(fix)).isPresent();
        boolean sameRun = lastRun.equals(seen.run());
        Status status;
        if (returned || finding.status() == Status.UNSURE) {
            status = seen.status() == Status.UNSURE ? Status.UNSURE : Status.NEW;
        } else if (sameRun || (seen.status() == Status.UNSURE && finding.status() == Status.NEW)) {
            status = finding.status();
        } else {
            status = Status.KNOWN;
        }
        Finding evidence = !returned && finding.betterShownThan(seen) ? finding : seen;
        return new Sighted(
                evidence.with(status, finding.firstSeen()),
                now,
                seen.run(),
                sameRun ? runs : runs + 1,
                union(outlived, standing.fix().stream().toList()));
    }

    /** This and what another workspace knows of the same bug. Merging the same again changes nothing. */
    Sighted merge(Sighted other) {
        boolean newer = other.lastSeen.isAfter(lastSeen);
        boolean sameRun = !lastRun.isEmpty() && lastRun.equals(other.lastRun);
        boolean theirs = other.finding.betterShownThan(finding) || (newer && !finding.betterShownThan(other.finding));
        Status status = finding.status() == Status.UNSURE || other.finding.status() == Status.KNOWN
                ? other.finding.status()
                : finding.status();
        Instant firstSeen = other.finding.firstSeen().isBefore(finding.firstSeen())
                ? other.finding.firstSeen()
                : finding.firstSeen();
        return new Sighted(
                (theirs ? other.finding : finding).with(status, firstSeen),
                newer ? other.lastSeen : lastSeen,
                newer ? other.lastRun : lastRun,
                Math.max(newer && !sameRun ? runs + 1 : runs, other.runs),
                union(outlived, other.outlived));
    }

    /** The finding as people see it: with the status and the wording that the verdicts give it. */
    Finding under(Standing standing) {
        return under(standing, finding);
    }

    /** One sighting of the finding, with the status and wording of the whole. */
    Finding under(Standing standing, Finding sighting) {
        boolean back = standing.fix().filter(outlived::contains).isPresent();
        Status status = switch (standing.ruling()) {
            case ACCEPTED -> Status.ACCEPTED;
            case REJECTED -> Status.REJECTED;
            case DUPLICATE -> Status.DUPLICATE;
            case FIXED -> back ? finding.status() : Status.FIXED;
            case NONE -> standing.links().isEmpty() ? finding.status() : Status.KNOWN;
        };
        boolean filed = !standing.links().isEmpty() && standing.ruling() != Standing.Ruling.FIXED;
        Description description = sighting.description();
        for (Decision.Edit edit : standing.edits()) {
            description = description.edited(edit);
        }
        return sighting.with(description)
                .with(new Assessment(
                        status, sighting.confidence(), finding.firstSeen(), back || sighting.regression(), filed));
    }

    private static List<String> union(List<String> one, List<String> other) {
        return Stream.concat(one.stream(), other.stream()).distinct().toList();
    }
}
