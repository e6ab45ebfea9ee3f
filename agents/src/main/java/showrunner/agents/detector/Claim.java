package showrunner.agents.detector;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.agents.dialogue.ScreenText;
import showrunner.checks.Suspicion;
import showrunner.checks.TextEvidence;
import showrunner.checks.findings.ClaimedFault;
import showrunner.checks.findings.FaultSort;
import showrunner.device.Control;
import showrunner.language.Words;
import showrunner.reports.evidence.Citation;
import showrunner.reports.finding.Finding;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** A bug as a model states it. detector.md explains the keys. */
record Claim(
        int action,
        Sort kind,
        FaultSort fault,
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
                .filter(text -> !text.isBlank() && !TextEvidence.seen(transition, text))
                .map(text -> Words.quote(text) + " is not on the screen")
                .findFirst()
                .or(() -> missing.stream()
                        .filter(text -> !text.isBlank() && TextEvidence.seen(transition, text))
                        .map(text -> Words.quote(text) + " is on the screen")
                        .findFirst());
    }

    Suspicion suspicion(Trace trace, List<Citation> offered) {
        Optional<Control> named = ScreenText.control(trace.last().after(), control);
        boolean cites = oracle != null && oracle >= 1 && oracle <= offered.size();
        return new ClaimedFault(Finding.Kind.valueOf(kind.name()), fault, named.orElse(null), shown, missing)
                .suspicion(trace, new Suspicion.Wording(Words.shortened(summary, 160), expected, actual), certain)
                .citing(cites ? List.of(offered.get(Objects.requireNonNull(oracle) - 1)) : List.of());
    }
}
