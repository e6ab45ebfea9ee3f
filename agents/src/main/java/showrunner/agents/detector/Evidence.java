package showrunner.agents.detector;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.reports.evidence.Fingerprint;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * What a model's claim rests on, in a form that can be looked for again with no model.
 *
 * @param layout a digest of where everything was, for a claim that rests on no text
 */
public record Evidence(List<String> shown, List<String> missing, String layout) {
    /** The check's name on findings that a model claimed. */
    public static final String CHECK = "model";

    static Evidence of(Transition transition, @Nullable Control control, List<String> shown, List<String> missing) {
        // The words beside a switch read the same whether it is right or wrong.
        boolean aboutState = control != null && View.touchable(control) && control.role() != Control.Role.ITEM;
        boolean wordless = shown.isEmpty() && missing.isEmpty();
        return new Evidence(lines(shown), lines(missing), aboutState || wordless ? layout(transition.after()) : "");
    }

    /** The probe of a claim that rests on the whole screen being as it is. */
    public static Map<String, String> ofLayout(Transition transition) {
        return of(transition, null, List.of(), List.of()).probe();
    }

    public static Evidence read(Map<String, String> probe) {
        return new Evidence(
                probe.getOrDefault("shown", "").lines().toList(),
                probe.getOrDefault("missing", "").lines().toList(),
                probe.getOrDefault("layout", ""));
    }

    public Map<String, String> probe() {
        return Map.of("shown", String.join("\n", shown), "missing", String.join("\n", missing), "layout", layout);
    }

    public boolean holds(Transition transition) {
        return shown.stream().allMatch(text -> seen(transition, text))
                && missing.stream().noneMatch(text -> seen(transition, text))
                && (layout.isEmpty() || layout.equals(layout(transition.after())));
    }

    static boolean seen(Transition transition, String text) {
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
