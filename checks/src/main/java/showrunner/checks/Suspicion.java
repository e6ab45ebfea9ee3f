package showrunner.checks;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.language.Words;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.Fingerprint;
import showrunner.reports.finding.Assertion;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Probe;
import showrunner.trace.View;

/**
 * Something that looks like a bug and has not been played again yet.
 *
 * @param cause what tells this bug from others of its check: the screen and the control, or the top frames. It holds
 *     nothing that changes between runs, such as an item's name.
 * @param formerCause the cause that earlier releases gave it, under which a workspace may have it
 * @param about the item or text that is wrong, to notice two checks seeing one bug; may be empty
 * @param weight how often a suspicion of this sort is a real bug, before confirmation
 * @param probe how to look for it again
 */
public record Suspicion(
        Finding.Kind kind,
        String check,
        List<String> cause,
        List<String> formerCause,
        String about,
        Wording wording,
        double weight,
        @Nullable Bounds mark,
        @Nullable String crash,
        Probe probe,
        Assertion assertion,
        List<Citation> oracles) {

    /** What a reader is told. */
    public record Wording(String summary, String expected, String actual) {}

    /** A functional defect of one control on one screen. */
    public static Suspicion of(String check, View view, String control, double weight, Wording wording) {
        return of(Finding.Kind.FUNCTIONAL, check, List.of(view.id(), control), weight, wording, null);
    }

    static Suspicion of(
            Finding.Kind kind,
            String check,
            List<String> cause,
            double weight,
            Wording wording,
            @Nullable String crash) {
        return new Suspicion(
                kind,
                check,
                cause,
                cause,
                "",
                wording,
                weight,
                null,
                crash,
                new Probe.ByChecks(),
                Assertion.NONE,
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

    /** Its fingerprint in earlier releases. */
    public String formerFingerprint() {
        return Fingerprint.of(
                Stream.concat(Stream.of(check), formerCause.stream()).toList());
    }

    /**
     * Whether it is wrong only in the light of the story, as a failed expectation is. With other moves before it, the
     * same screen could be right.
     */
    public boolean contextual() {
        return !(probe instanceof Probe.ByChecks);
    }

    /** It is high for what costs users what they entered, or keeps them from a whole screen. */
    public Finding.Severity severity() {
        boolean losesWork = Set.of("lost-state", "added-but-absent", "blank-screen", "endless-spinner")
                .contains(check);
        return switch (kind) {
            case CRASH -> Finding.Severity.CRITICAL;
            case ANR -> Finding.Severity.HIGH;
            case FUNCTIONAL -> losesWork ? Finding.Severity.HIGH : Finding.Severity.MEDIUM;
            case DISPLAY, SUGGESTION -> Finding.Severity.LOW;
        };
    }

    /** With a cause that tells bugs apart better than the one that earlier releases knew. */
    public Suspicion causedBy(List<String> better) {
        return new Suspicion(
                kind, check, better, formerCause, about, wording, weight, mark, crash, probe, assertion, oracles);
    }

    /** About a text that should be on the screen, and is not. */
    public Suspicion missing(String text) {
        return concerning(text).asserting(Assertion.showing(text));
    }

    /** About a text that is on the screen, and should not be. */
    public Suspicion unwanted(String text) {
        return concerning(text).asserting(Assertion.lacking(text));
    }

    public Suspicion asserting(Assertion fixed) {
        return new Suspicion(
                kind, check, cause, formerCause, about, wording, weight, mark, crash, probe, fixed, oracles);
    }

    public Suspicion as(Finding.Kind other) {
        return new Suspicion(
                other, check, cause, formerCause, about, wording, weight, mark, crash, probe, assertion, oracles);
    }

    public Suspicion concerning(String item) {
        return new Suspicion(
                kind, check, cause, formerCause, item, wording, weight, mark, crash, probe, assertion, oracles);
    }

    public Suspicion marking(@Nullable Bounds place) {
        return new Suspicion(
                kind, check, cause, formerCause, about, wording, weight, place, crash, probe, assertion, oracles);
    }

    public Suspicion probing(Probe how) {
        return new Suspicion(
                kind, check, cause, formerCause, about, wording, weight, mark, crash, how, assertion, oracles);
    }

    public Suspicion weighing(double other) {
        return new Suspicion(
                kind, check, cause, formerCause, about, wording, other, mark, crash, probe, assertion, oracles);
    }

    public Suspicion citing(List<Citation> broken) {
        return new Suspicion(
                kind, check, cause, formerCause, about, wording, weight, mark, crash, probe, assertion, broken);
    }
}
