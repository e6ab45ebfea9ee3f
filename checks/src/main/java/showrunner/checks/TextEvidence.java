package showrunner.checks;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.reports.evidence.Fingerprint;
import showrunner.reports.finding.Probe;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** What a model's claim rests on, in a form that can be looked for again with no model. */
public final class TextEvidence {
    private TextEvidence() {}

    public static Probe.Texts of(
            Transition transition, @Nullable Control control, List<String> shown, List<String> missing) {
        // The words beside a switch read the same whether it is right or wrong.
        boolean aboutState = control != null && View.touchable(control) && control.role() != Control.Role.ITEM;
        boolean wordless = shown.isEmpty() && missing.isEmpty();
        return new Probe.Texts(lines(shown), lines(missing), aboutState || wordless ? layout(transition.after()) : "");
    }

    /** The probe of a claim that rests on the whole screen being as it is. */
    public static Probe.Texts ofLayout(Transition transition) {
        return of(transition, null, List.of(), List.of());
    }

    public static boolean holds(Probe.Texts probe, Transition transition) {
        return probe.shown().stream().allMatch(text -> seen(transition, text))
                && probe.missing().stream().noneMatch(text -> seen(transition, text))
                && (probe.layout().isEmpty() || probe.layout().equals(layout(transition.after())));
    }

    /** Whether the text is on the screen after the transition, or was for a moment. */
    public static boolean seen(Transition transition, String text) {
        // An ellipsis is the app's own, as in "Loading…", or ours, after a word that we cut.
        return Stream.of(text, text.replaceAll("\\S*…$", ""))
                .anyMatch(words -> transition.after().shows(words)
                        || transition.passingTexts().stream().anyMatch(passing -> Words.holds(passing, words)));
    }

    /** Leaves out numbers and pixels, which differ between runs and devices. */
    private static String layout(View view) {
        return Fingerprint.of(view.controls().stream()
                .map(control -> control.role()
                        + control.label().replaceAll("\\d+", "")
                        + control.value().isEmpty()
                        + control.has(Node.Flag.CHECKED)
                        + control.has(Node.Flag.ENABLED))
                .toList());
    }

    private static List<String> lines(List<String> texts) {
        return texts.stream()
                .filter(text -> !text.isBlank())
                .map(text -> text.strip().replaceAll("\\s+", " "))
                .toList();
    }
}
