package showrunner.reports.finding;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.Frame;
import showrunner.reports.evidence.Move;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.evidence.Shot;

/** One bug, or one suggestion. In JSON the fields of its parts stand side by side. */
public record Finding(
        @JsonUnwrapped Cause cause,
        @JsonUnwrapped Assessment assessment,
        @JsonUnwrapped Description description,
        @JsonUnwrapped Origin origin,
        @JsonUnwrapped Repro repro,
        @JsonUnwrapped Evidence evidence) {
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

    public String id() {
        return cause.id();
    }

    public Kind kind() {
        return cause.kind();
    }

    public String check() {
        return cause.check();
    }

    public String screenId() {
        return cause.screenId();
    }

    public String screenName() {
        return cause.screenName();
    }

    public Status status() {
        return assessment.status();
    }

    public double confidence() {
        return assessment.confidence();
    }

    public Instant firstSeen() {
        return assessment.firstSeen();
    }

    public boolean regression() {
        return assessment.regression();
    }

    public boolean filed() {
        return assessment.filed();
    }

    public Severity severity() {
        return description.severity();
    }

    public String summary() {
        return description.summary();
    }

    public List<String> steps() {
        return description.steps();
    }

    public String expected() {
        return description.expected();
    }

    public String actual() {
        return description.actual();
    }

    public String scenario() {
        return origin.scenario();
    }

    public String app() {
        return origin.app();
    }

    public String appVersion() {
        return origin.appVersion();
    }

    public String device() {
        return origin.device();
    }

    public String run() {
        return origin.run();
    }

    public int play() {
        return origin.play();
    }

    public int action() {
        return origin.action();
    }

    public List<String> preconditions() {
        return repro.preconditions();
    }

    public List<Move> moves() {
        return repro.moves();
    }

    public boolean confirmed() {
        return repro.confirmed();
    }

    public @Nullable String crash() {
        return evidence.crash();
    }

    public @Nullable Bounds mark() {
        return evidence.mark();
    }

    public List<Frame> film() {
        return evidence.film();
    }

    public List<String> log() {
        return evidence.log();
    }

    public List<Citation> oracles() {
        return evidence.oracles();
    }

    public List<Resemblance> similar() {
        return evidence.similar();
    }

    public List<Suspect> suspects() {
        return evidence.suspects();
    }

    public Finding withSuspects(List<Suspect> suspects) {
        return with(evidence.withSuspects(suspects));
    }

    /** A defect, not a suggestion, that is new, known or accepted. */
    public boolean open() {
        return kind() != Kind.SUGGESTION && status().listed() && status() != Status.UNSURE;
    }

    /** Whether it resembles an issue that was closed. */
    public boolean possibleRegression() {
        return similar().stream().anyMatch(Resemblance::closed);
    }

    /** The screens before and after the last move; fewer if the film is shorter. */
    public List<ScreenRef> screenshots() {
        return film().stream()
                .skip(Math.max(0, film().size() - 2))
                .map(Frame::screen)
                .toList();
    }

    /** The film with its touches and the fault marked. */
    public List<Shot> shots() {
        return Shot.film(film(), summary(), mark());
    }

    /** Whether this sighting of a bug is stronger evidence than that one: surer, or as sure in fewer steps. */
    public boolean betterShownThan(Finding other) {
        if (confirmed() != other.confirmed()) {
            return confirmed();
        }
        if ((status() == Status.UNSURE) != (other.status() == Status.UNSURE)) {
            return other.status() == Status.UNSURE;
        }
        return steps().size() < other.steps().size() && appVersion().equals(other.appVersion());
    }

    Finding with(Status status, Instant firstSeen) {
        return with(new Assessment(status, confidence(), firstSeen, regression(), filed()));
    }

    Finding with(Assessment other) {
        return new Finding(cause, other, description, origin, repro, evidence);
    }

    Finding with(Description other) {
        return new Finding(cause, assessment, other, origin, repro, evidence);
    }

    Finding with(Origin other) {
        return new Finding(cause, assessment, description, other, repro, evidence);
    }

    Finding with(Evidence other) {
        return new Finding(cause, assessment, description, origin, repro, other);
    }
}
