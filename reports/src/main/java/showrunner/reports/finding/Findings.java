package showrunner.reports.finding;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.Frame;
import showrunner.reports.evidence.ScreenFolder;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.ExclusiveLock;
import showrunner.reports.verdict.Decision;
import showrunner.reports.verdict.Ledger;
import showrunner.reports.verdict.Standing;
import showrunner.reports.verdict.Subject;
import showrunner.reports.verdict.Verdict;
import showrunner.reports.verdict.Verdicts;

/** The findings of a workspace. Safe for many threads and many processes. */
public final class Findings {
    /** Where a sighting's evidence lies. */
    public interface Runs {
        ScreenFolder screens(String run);

        /** Every action of the finding's play up to the one that showed it. */
        List<Frame> film(Finding finding);
    }

    private final FindingFolders folders;
    private final ExclusiveLock turns;
    private final Verdicts verdicts;
    private final Runs runs;
    private final Clock clock;

    public Findings(Path folder, Verdicts verdicts, Runs runs, Clock clock) {
        this.folders = new FindingFolders(folder);
        this.turns = new ExclusiveLock(folder.resolve(".lock"));
        this.verdicts = verdicts;
        this.runs = runs;
        this.clock = clock;
    }

    /**
     * Stores a sighting with a copy of its pictures, and returns it with the status that earlier runs and the verdicts
     * give it. That is what the journal should get, whatever the status: reports leave out what is to stay quiet.
     *
     * @param sighting new or unsure; with no film, it gets that of its play from the journal
     */
    public Finding record(Finding sighting) {
        return record(sighting, Instant.MAX);
    }

    /** @param played when the app showed it; it has not come back after a fix that was noted later than that */
    public Finding record(Finding sighting, Instant played) {
        Finding seen =
                sighting.film().isEmpty() ? sighting.with(sighting.evidence().withFilm(runs.film(sighting))) : sighting;
        Standing standing = verdicts.ledger().standing(seen.id());
        Standing then = standing.until(played);
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        return turns.take(() -> {
            Sighted sighted = folders.read(seen.id())
                    .map(earlier -> earlier.again(seen, now, then))
                    .orElseGet(() -> Sighted.first(seen, now, then));
            folders.write(sighted, runs.screens(seen.run()));
            Finding settled = sighted.under(standing, seen);
            // A doubtful sighting must not fail a gate on the strength of one in another run.
            boolean doubtful = seen.status() == Finding.Status.UNSURE
                    && settled.status() == Finding.Status.NEW
                    && !sighted.finding().run().equals(seen.run());
            return doubtful ? settled.with(Finding.Status.UNSURE, settled.firstSeen()) : settled;
        });
    }

    /** Gives the stored finding the suspects of this sighting of it. */
    public void keepSuspects(Finding sighting) {
        turns.take(() -> {
            folders.read(sighting.id())
                    .ifPresent(known -> folders.write(
                            new Sighted(
                                    known.finding().withSuspects(sighting.suspects()),
                                    known.lastSeen(),
                                    known.lastRun(),
                                    known.runs(),
                                    known.outlived()),
                            new ScreenFolder(folders.folder(sighting.id()))));
            return true;
        });
    }

    /** Every finding that can be read, by id. */
    public List<Dossier> all() {
        Ledger ledger = verdicts.ledger();
        return folders.ids().stream()
                .flatMap(id -> dossier(id, ledger).stream())
                .toList();
    }

    /** Changes when a finding is added. One that is seen again changes its run's journal instead. */
    public String stamp() {
        return Disk.stamp(folders.folder(""));
    }

    /** The folders of findings that cannot be read. */
    public List<Path> damaged() {
        return folders.ids().stream()
                .filter(folders::damaged)
                .map(folders::folder)
                .toList();
    }

    /** @throws BadRequestException unless exactly one finding has that id, or an id that begins so */
    public Finding get(String idPrefix) {
        return dossier(idPrefix).finding();
    }

    /** As {@link #get}, with all else that is known of it. */
    public Dossier dossier(String idPrefix) {
        String wanted = idPrefix.strip();
        // A whole id spares the listing of every folder.
        return Optional.of(wanted)
                .filter(Cause::isId)
                .flatMap(id -> dossier(id, verdicts.ledger()))
                .orElseGet(() -> search(wanted));
    }

    private Dossier search(String wanted) {
        List<String> ids = folders.ids().stream()
                .filter(id -> !wanted.isEmpty() && id.regionMatches(true, 0, wanted, 0, wanted.length()))
                .toList();
        if (ids.isEmpty()) {
            throw new BadRequestException("no finding has the id \"" + wanted + "\". See `showrunner findings list`.");
        }
        if (ids.size() > 1 && !ids.contains(wanted)) {
            throw new BadRequestException(ids.size() + " findings begin with \"" + wanted + "\", such as " + ids.get(0)
                    + " and " + ids.get(1) + ". Give more of the id.");
        }
        String id = ids.size() == 1 ? ids.get(0) : wanted;
        return dossier(id, verdicts.ledger())
                .orElseThrow(() -> new BadRequestException(
                        folders.folder(id) + " is damaged. The next run that sees this bug writes it again."));
    }

    private Optional<Dossier> dossier(String id, Ledger ledger) {
        Standing standing = ledger.standing(id);
        return folders.read(id)
                .map(sighted -> new Dossier(
                        sighted.under(standing), folders.folder(id), sighted.lastSeen(), sighted.runs(), standing));
    }

    /** Adds a verdict on a finding, with enough of the finding that a workspace which lacks it can learn from it. */
    public Verdict decide(String idPrefix, Decision decision, String author) {
        Finding finding = get(idPrefix);
        if (decision instanceof Decision.Edit edit) {
            finding = finding.with(finding.description().edited(edit));
        }
        var subject = new Subject(
                finding.id(),
                finding.summary(),
                finding.screenId(),
                finding.preconditions(),
                finding.steps(),
                finding.expected(),
                finding.actual(),
                finding.oracles().stream().map(Citation::id).toList());
        return verdicts.add(
                decision.teaches() ? subject : Subject.named(finding.id(), finding.summary()), decision, author);
    }

    /**
     * Notes that a replay no longer shows the bug, so that its return is a regression. A finding that was rejected, is
     * a duplicate or is already fixed stays as it is.
     */
    public void markFixed(String id) {
        if (get(id).status().listed()) {
            decide(id, new Decision.Fixed(), "showrunner replay");
        }
    }

    /** What reviewers rejected on that screen and why, the latest first, worded for the Detector. */
    public List<String> rejectionReasons(String screenId) {
        return verdicts.ledger().rejectionReasons(screenId);
    }

    /**
     * Takes in the findings of another workspace, with their pictures.
     *
     * @param runName gives the name that a run of theirs has here
     * @param play gives the number that a finding's play has here; the finding already names its run here
     * @return how many were not here before
     */
    public int adopt(Findings other, UnaryOperator<String> runName, ToIntFunction<Finding> play) {
        int added = 0;
        for (String id : other.folders.ids()) {
            Optional<Sighted> theirs = other.folders.read(id).map(sighted -> moved(sighted, runName, play));
            if (theirs.isPresent() && turns.take(() -> adopt(theirs.get(), other.folders.folder(id)))) {
                added++;
            }
        }
        return added;
    }

    private boolean adopt(Sighted theirs, Path theirFolder) {
        Optional<Sighted> ours = folders.read(theirs.finding().id());
        folders.write(ours.map(own -> own.merge(theirs)).orElse(theirs), new ScreenFolder(theirFolder));
        return ours.isEmpty();
    }

    private static Sighted moved(Sighted sighted, UnaryOperator<String> runName, ToIntFunction<Finding> play) {
        Origin origin = sighted.finding().origin();
        Finding renamed = sighted.finding().with(origin.in(runName.apply(origin.run()), origin.play()));
        return new Sighted(
                renamed.with(origin.in(renamed.run(), play.applyAsInt(renamed))),
                sighted.lastSeen(),
                runName.apply(sighted.lastRun()),
                sighted.runs(),
                sighted.outlived());
    }
}
