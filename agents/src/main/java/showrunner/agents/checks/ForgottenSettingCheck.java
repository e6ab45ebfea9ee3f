package showrunner.agents.checks;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.agents.words.Vocabulary;
import showrunner.agents.words.Words;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Node;

/** A switch in the settings was changed, and is back as it was when the screen is opened again. */
final class ForgottenSettingCheck implements Check {
    private static final Pattern SETTINGS = Pattern.compile("(?i)settings|preferences");

    @Override
    public List<Suspicion> inspect(Take take) {
        Beat last = take.last();
        View now = last.after();
        int beneath = take.latest(take.size(), beat -> !beat.before().overlay());
        boolean arrived = beneath >= 0 && !take.get(beneath).before().id().equals(now.id());
        boolean settings =
                SETTINGS.matcher(now.name() + " " + now.screen().activity()).find();
        // With a Save button, leaving without it rightly forgets.
        if (!arrived || !settings || now.usable().anyMatch(control -> Vocabulary.COMMIT.is(control.label()))) {
            return List.of();
        }
        return now.withRole(Control.Role.TOGGLE)
                .flatMap(toggle -> forgotten(take, toggle).stream())
                .toList();
    }

    private static Optional<Suspicion> forgotten(Take take, Control toggle) {
        View now = take.last().after();
        ControlRef ref = ControlRef.of(toggle, now.controls());
        int change = take.latest(
                take.size() - 1,
                beat -> beat.tapped(Control.Role.TOGGLE)
                        && beat.before().id().equals(now.id())
                        && beat.label().equals(toggle.label()));
        int leaving = take.latest(take.size() - 1, beat -> beat.before().id().equals(now.id()));
        if (change < 0 || take.since(change + 1).stream().anyMatch(beat -> Vocabulary.RISKY.begins(beat.label()))) {
            return Optional.empty();
        }
        Optional<Control> set = ref.find(take.get(change).after().controls());
        Optional<Control> left = ref.find(take.get(leaving).before().controls());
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
