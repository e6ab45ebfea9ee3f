package showrunner.checks;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.language.Vocabulary;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** A spinner stands in for content that never comes. */
public final class EndlessSpinnerCheck implements Check {
    /** How long a load may take. The orchestrator waits this long before it moves on. */
    public static final Duration PATIENCE = Duration.ofSeconds(20);

    /** Whether the view is waiting for something: it has one spinner, in the middle or beside words that say so. */
    public static boolean loading(View view) {
        Optional<Control> spinner = view.spinner();
        if (spinner.isEmpty() || view.withRole(Control.Role.PROGRESS).count() > 2) {
            return false;
        }
        int width = view.screen().bounds().width();
        boolean central = Math.abs(spinner.get().bounds().centre().x() - width / 2) < width / 10;
        return central || view.texts().stream().anyMatch(Vocabulary.LOADING::begins);
    }

    @Override
    public List<Suspicion> inspect(Trace trace) {
        View view = trace.last().after();
        int start = trace.latest(
                trace.size(), transition -> transition.kind() != ActionKind.WAIT || !loading(transition.before()));
        long waited = trace.since(start + 1).stream()
                .mapToLong(transition -> Long.parseLong(
                        Objects.requireNonNullElse(transition.move().action().value(), "0")))
                .sum();
        if (waited < PATIENCE.toMillis() || !loading(view)) {
            return List.of();
        }
        // A count or a bar that moves is work being done, however slowly.
        if (!trace.get(start + 1).before().texts().equals(view.texts())) {
            return List.of();
        }
        Control spinner = view.spinner().orElseThrow();
        var wording = new Suspicion.Wording(
                Phrases.screen(view) + " never finishes loading",
                "The content arrives, or a message says why it cannot.",
                "The spinner is still turning after " + PATIENCE.toSeconds() + " seconds.");
        // A dialog that can be dismissed may be meant to spin until it is.
        double weight = view.overlay() ? 0.3 : 0.65;
        return List.of(Suspicion.of("endless-spinner", view, spinner.id(), weight, wording)
                .marking(spinner.bounds()));
    }
}
