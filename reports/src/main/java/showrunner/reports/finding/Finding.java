package showrunner.reports.finding;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.Frame;
import showrunner.reports.evidence.Move;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.evidence.Shot;

/**
 * One bug, or one suggestion, with its evidence.
 *
 * @param id the fingerprint of its cause: the same for the same bug in any run, build or workspace
 * @param confidence from 0 to 1
 * @param confirmed whether it showed again from a clean start
 * @param crash the stack trace, if there is one
 * @param check the name of what noticed it
 * @param mark where the fault is on the last screen of the film
 * @param moves the fewest that are known to show it
 * @param film the screen before each move, then the one that shows the fault
 * @param probe what a replay needs to judge it again
 * @param assertion what an exported test checks: the texts that are "visible" and "absent" once it is fixed
 * @param regression whether it had been fixed and is back
 * @param filed whether it has been filed to a tracker, and not called fixed
 * @param run the name of the run that the evidence comes from, which may have been pruned since
 * @param action the number of the action in that play after which it showed
 */
public record Finding(
        String id,
        Kind kind,
        Status status,
        Severity severity,
        String summary,
        List<String> preconditions,
        List<String> steps,
        String expected,
        String actual,
        double confidence,
        boolean confirmed,
        @Nullable String crash,
        String scenario,
        String app,
        String appVersion,
        String device,
        Instant firstSeen,
        String check,
        String screenId,
        String screenName,
        @Nullable Bounds mark,
        List<Move> moves,
        List<Frame> film,
        Map<String, String> probe,
        Map<String, String> assertion,
        List<String> log,
        List<Citation> oracles,
        List<Resemblance> similar,
        boolean regression,
        boolean filed,
        String run,
        int play,
        int action) {

    private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,63}");

    /** What sort of fault it is. */
    public enum Kind {
        CRASH,
        ANR,
        FUNCTIONAL,
        DISPLAY,
        SUGGESTION
    }

    /** The worst comes first. */
    public enum Severity {
        CRITICAL,
        HIGH,
        MEDIUM,
        LOW
    }

    /** Where it stands with the runs so far and with the reviewers. */
    public enum Status {
        NEW,
        KNOWN,
        UNSURE,
        ACCEPTED,
        REJECTED,
        DUPLICATE,
        FIXED;

        /** Whether a run lists a finding of this status. */
        public boolean listed() {
            return this == NEW || this == KNOWN || this == UNSURE || this == ACCEPTED;
        }
    }

    public Finding {
        if (!isId(id)) {
            throw new IllegalArgumentException("a finding's id names its folder, and this one cannot: " + id);
        }
        preconditions = List.copyOf(preconditions);
        steps = List.copyOf(steps);
        moves = List.copyOf(moves);
        film = List.copyOf(film);
        probe = Collections.unmodifiableMap(new TreeMap<>(probe));
        assertion = Collections.unmodifiableMap(new TreeMap<>(assertion));
        log = List.copyOf(log);
        oracles = List.copyOf(oracles);
        similar = List.copyOf(similar);
    }

    static boolean isId(String text) {
        return ID.matcher(text).matches();
    }

    public static FindingBuilder builder(String id, Kind kind, String summary) {
        return new FindingBuilder(id, kind, summary);
    }

    public FindingBuilder toBuilder() {
        return new FindingBuilder(this);
    }

    /** A defect, not a suggestion, that is new, known or accepted. */
    public boolean open() {
        return kind != Kind.SUGGESTION && status.listed() && status != Status.UNSURE;
    }

    /** Whether it resembles an issue that was closed. */
    public boolean possibleRegression() {
        return similar.stream().anyMatch(Resemblance::closed);
    }

    /** The screens before and after the last move; fewer if the film is shorter. */
    public List<ScreenRef> screenshots() {
        return film.stream()
                .skip(Math.max(0, film.size() - 2))
                .map(Frame::screen)
                .toList();
    }

    /** The film with its touches and the fault marked. */
    public List<Shot> shots() {
        return Shot.film(film, summary, mark);
    }

    /** Whether this sighting of a bug is stronger evidence than that one: surer, or as sure in fewer steps. */
    public boolean betterShownThan(Finding other) {
        if (confirmed != other.confirmed) {
            return confirmed;
        }
        if ((status == Status.UNSURE) != (other.status == Status.UNSURE)) {
            return other.status == Status.UNSURE;
        }
        return steps.size() < other.steps.size() && appVersion.equals(other.appVersion);
    }
}
