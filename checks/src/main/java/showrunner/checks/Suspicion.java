package showrunner.checks;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.language.Words;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.Fingerprint;
import showrunner.reports.finding.Finding;
import showrunner.trace.View;

/**
 * Something that looks like a bug and has not been played again yet.
 *
 * @param cause what tells this bug from others of its check: the screen and the control, or the top frames. It holds
 *     nothing that changes between runs, such as an item's name.
 * @param about the item or text that is wrong, to notice two checks seeing one bug; may be empty
 * @param weight how often a suspicion of this sort is a real bug, before confirmation
 * @param probe what is needed to look for it again, where running the checks is not enough
 */
public record Suspicion(
        Finding.Kind kind,
        String check,
        List<String> cause,
        String about,
        Wording wording,
        double weight,
        @Nullable Bounds mark,
        @Nullable String crash,
        Map<String, String> probe,
        List<Citation> oracles) {

    /** What a reader is told. */
    public record Wording(String summary, String expected, String actual) {}

    /** A functional defect of one control on one screen. */
    public static Suspicion of(String check, View view, String control, double weight, Wording wording) {
        return new Suspicion(
                Finding.Kind.FUNCTIONAL,
                check,
                List.of(view.id(), control),
                "",
                wording,
                weight,
                null,
                null,
                Map.of(),
                List.of());
    }

    /** What names a control in a cause: its id, which outlives changes of wording, else its label. */
    public static String key(Control control) {
        boolean sharedId = control.id().isEmpty()
                || control.role() == Control.Role.ITEM
                || control.id().equals("title");
        return sharedId ? Words.plain(control.label()).replaceAll("\\d+", "#") : control.id();
    }

    /** The same for the same bug in any run, build or workspace. */
    public String fingerprint() {
        return Fingerprint.of(Stream.concat(Stream.of(check), cause.stream()).toList());
    }

    /**
     * Whether it is wrong only in the light of the story, as a failed expectation is. With other moves before it, the
     * same screen could be right.
     */
    public boolean contextual() {
        return !probe.isEmpty();
    }

    /** Whether it costs users what they entered, or keeps them from a whole screen. */
    public boolean losesWork() {
        return Set.of("lost-state", "added-but-absent", "blank-screen", "endless-spinner")
                .contains(check);
    }

    /** The text that is "visible" or "absent" once it is fixed, for an exported test. Empty if no text tells. */
    public Map<String, String> assertion() {
        return switch (check) {
            case "lost-state", "added-but-absent", "edited-but-unchanged" -> Map.of("visible", about);
            case "deleted-but-shown", "raw-text" -> Map.of("absent", about);
            case "expectation" -> Map.of(probe.containsKey("absent") ? "absent" : "visible", about);
            default -> Map.of();
        };
    }

    public Suspicion as(Finding.Kind other) {
        return new Suspicion(other, check, cause, about, wording, weight, mark, crash, probe, oracles);
    }

    public Suspicion concerning(String item) {
        return new Suspicion(kind, check, cause, item, wording, weight, mark, crash, probe, oracles);
    }

    public Suspicion marking(@Nullable Bounds place) {
        return new Suspicion(kind, check, cause, about, wording, weight, place, crash, probe, oracles);
    }

    public Suspicion probing(Map<String, String> how) {
        return new Suspicion(kind, check, cause, about, wording, weight, mark, crash, how, oracles);
    }

    public Suspicion weighing(double other) {
        return new Suspicion(kind, check, cause, about, wording, other, mark, crash, probe, oracles);
    }

    public Suspicion citing(List<Citation> broken) {
        return new Suspicion(kind, check, cause, about, wording, weight, mark, crash, probe, broken);
    }
}
