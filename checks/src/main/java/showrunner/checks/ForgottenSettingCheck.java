package showrunner.checks;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Node;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** A switch in the settings was changed, and is back as it was when the screen is opened again. */
final class ForgottenSettingCheck implements Check {
    private static final Pattern SETTINGS = Pattern.compile("(?i)settings|preferences");

    @Override
    public List<Suspicion> inspect(Trace trace) {
        Transition last = trace.last();
        View now = last.after();
        int beneath =
                trace.latest(trace.size(), transition -> !transition.before().overlay());
        boolean arrived = beneath >= 0 && !trace.get(beneath).before().id().equals(now.id());
        boolean settings =
                SETTINGS.matcher(now.name() + " " + now.screen().activity()).find();
        // With a Save button, leaving without it rightly forgets.
        if (!arrived || !settings || now.usable().anyMatch(control -> Vocabulary.COMMIT.is(control.label()))) {
            return List.of();
        }
        return now.withRole(Control.Role.TOGGLE)
                .flatMap(toggle -> forgotten(trace, toggle).stream())
                .toList();
    }

    private static Optional<Suspicion> forgotten(Trace trace, Control toggle) {
        View now = trace.last().after();
        ControlRef ref = ControlRef.of(toggle, now.controls());
        int change = trace.latest(
                trace.size() - 1,
                transition -> transition.tapped(Control.Role.TOGGLE)
                        && transition.before().id().equals(now.id())
                        && transition.label().equals(toggle.label()));
        int leaving = trace.latest(
                trace.size() - 1, transition -> transition.before().id().equals(now.id()));
        if (change < 0
                || trace.since(change + 1).stream()
                        .anyMatch(transition -> Vocabulary.RISKY.begins(transition.label()))) {
            return Optional.empty();
        }
        Optional<Control> set = ref.find(trace.get(change).after().controls());
        Optional<Control> left = ref.find(trace.get(leaving).before().controls());
        boolean on = toggle.has(Node.Flag.CHECKED);
        if (set.isEmpty()
                || set.get().has(Node.Flag.CHECKED) == on
                || (leaving > change
                        && left.filter(was -> was.has(Node.Flag.CHECKED) == on).isPresent())) {
            return Optional.empty();
        }
        String name = Moves.name(toggle, now);
        var wording = new Suspicion.Wording(
                "The setting " + name + " is not kept",
                name + " is still " + Phrases.state(set.get()) + " when " + Phrases.screen(now) + " is opened again.",
                name + " is " + Phrases.state(toggle) + " again.");
        return Optional.of(Suspicion.of("forgotten-setting", now, Words.plain(toggle.label()), 0.75, wording)
                .concerning(toggle.label())
                .marking(toggle.bounds()));
    }
}
