package showrunner.reports.verdict;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Where one finding or oracle stands with the reviewers.
 *
 * @param verdicts those in force, the earliest first
 */
public record Standing(List<Verdict> verdicts) {
    /** What the latest verdict that settles a finding says of it. */
    public enum Ruling {
        NONE,
        ACCEPTED,
        REJECTED,
        DUPLICATE,
        FIXED
    }

    public Ruling ruling() {
        return decisive().map(Standing::ruling).orElse(Ruling.NONE);
    }

    /** The verdict behind {@link #ruling()}. */
    public Optional<Verdict> decisive() {
        return verdicts.stream()
                .filter(verdict -> ruling(verdict) != Ruling.NONE)
                .reduce((earlier, later) -> later);
    }

    /** The id of the latest verdict that called it fixed. */
    public Optional<String> fix() {
        return verdicts.stream()
                .filter(verdict -> verdict.decision() instanceof Decision.Fixed)
                .map(Verdict::id)
                .reduce((earlier, later) -> later);
    }

    /** With only the verdicts that had been given by then. */
    public Standing until(Instant moment) {
        return new Standing(verdicts.stream()
                .filter(verdict -> !verdict.at().isAfter(moment))
                .toList());
    }

    public List<Decision.Edit> edits() {
        return decisions(Decision.Edit.class);
    }

    public List<Decision.Filed> links() {
        return decisions(Decision.Filed.class);
    }

    public boolean muted() {
        List<Decision.Mute> mutes = decisions(Decision.Mute.class);
        return !mutes.isEmpty() && mutes.get(mutes.size() - 1).muted();
    }

    /** The verdict that an undo would take back. A filed issue exists whatever we say, so its link stays. */
    public Optional<Verdict> undoable() {
        return verdicts.stream()
                .filter(verdict -> !(verdict.decision() instanceof Decision.Filed))
                .reduce((earlier, later) -> later);
    }

    private <T extends Decision> List<T> decisions(Class<T> type) {
        return verdicts.stream()
                .map(Verdict::decision)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private static Ruling ruling(Verdict verdict) {
        Decision decision = verdict.decision();
        if (decision instanceof Decision.Accept) {
            return Ruling.ACCEPTED;
        }
        if (decision instanceof Decision.Reject) {
            return Ruling.REJECTED;
        }
        if (decision instanceof Decision.Duplicate) {
            return Ruling.DUPLICATE;
        }
        return decision instanceof Decision.Fixed ? Ruling.FIXED : Ruling.NONE;
    }
}
