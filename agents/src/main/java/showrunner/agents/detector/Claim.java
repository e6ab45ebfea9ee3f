package showrunner.agents.detector;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.agents.dialogue.ScreenText;
import showrunner.checks.Suspicion;
import showrunner.device.Control;
import showrunner.language.Words;
import showrunner.reports.evidence.Citation;
import showrunner.reports.finding.Finding;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** A bug as a model states it. detector.md explains the keys. */
record Claim(
        int action,
        Sort kind,
        String screen,
        @Nullable Integer control,
        String summary,
        String expected,
        String actual,
        List<String> shown,
        List<String> missing,
        @Nullable Integer oracle,
        boolean certain) {

    /** Crashes and freezes are not a model's to claim. */
    enum Sort {
        FUNCTIONAL,
        DISPLAY,
        SUGGESTION
    }

    /** What the hierarchy has against the claim, if anything. */
    Optional<String> refutation(Transition transition) {
        View view = transition.after();
        if (!view.readable()) {
            return Optional.empty();
        }
        if (!screen.isBlank()
                && !view.name().isBlank()
                && !Words.holds(screen, Words.shortened(view.name(), 80))
                && !Words.holds(view.name(), screen)) {
            return Optional.of("it is about the screen " + Words.quote(screen) + ", which is not in front");
        }
        if (control != null && ScreenText.control(view, control).isEmpty()) {
            return Optional.of("there is no control #" + control);
        }
        return shown.stream()
                .filter(text -> !text.isBlank() && !Evidence.seen(transition, text))
                .map(text -> Words.quote(text) + " is not on the screen")
                .findFirst()
                .or(() -> missing.stream()
                        .filter(text -> !text.isBlank() && Evidence.seen(transition, text))
                        .map(text -> Words.quote(text) + " is on the screen")
                        .findFirst());
    }

    Suspicion suspicion(Transition transition, List<Citation> offered) {
        View view = transition.after();
        Optional<Control> named = ScreenText.control(view, control);
        // A row's words are content, which must stay out of a fingerprint.
        String key = named.map(found -> found.role() == Control.Role.ITEM ? "row" : Suspicion.key(found))
                .orElse("");
        Evidence evidence = Evidence.of(transition, named.orElse(null), shown, missing);
        boolean anchored = named.isPresent() || !shown.isEmpty() || !missing.isEmpty();
        double weight = (certain ? 0.5 : 0.3) - (anchored ? 0 : 0.1);
        boolean cites = oracle != null && oracle >= 1 && oracle <= offered.size();
        return Suspicion.of(
                        Evidence.CHECK,
                        view,
                        kind + " " + key,
                        weight,
                        new Suspicion.Wording(Words.shortened(summary, 160), expected, actual))
                .as(Finding.Kind.valueOf(kind.name()))
                .concerning(Stream.concat(shown.stream(), missing.stream())
                        .findFirst()
                        .orElse(""))
                .marking(named.map(Control::bounds).orElse(null))
                .probing(evidence.probe())
                .citing(cites ? List.of(offered.get(Objects.requireNonNull(oracle) - 1)) : List.of());
    }
}
