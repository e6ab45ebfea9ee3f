package showrunner.agents.checks;

import java.awt.image.BufferedImage;
import java.util.List;
import showrunner.agents.matching.ControlMatcher;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Cue;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.agents.words.Vocabulary;
import showrunner.agents.words.Words;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.DeviceEvent;
import showrunner.device.Node;
import showrunner.device.Point;
import showrunner.reports.journal.Phase;

/** An enabled button or switch was really hit, and nothing at all followed. */
final class DeadControlCheck implements Check {
    @Override
    public List<Suspicion> inspect(Take take) {
        Beat beat = take.last();
        Control control = beat.touched();
        if (control == null
                || !beat.stable()
                || !beat.before().pictured()
                || !shouldAnswer(beat, control)
                || answered(beat, control)) {
            return List.of();
        }
        // A button that has worked before may have nothing left to do.
        String key = Suspicion.key(control);
        boolean workedBefore = take.beats().stream()
                .anyMatch(earlier -> earlier.changed()
                        && earlier.kind() == ActionKind.TAP
                        && earlier.touched() != null
                        && earlier.before().id().equals(beat.before().id())
                        && Suspicion.key(earlier.touched()).equals(key));
        if (workedBefore) {
            return List.of();
        }
        String name = Moves.name(control, beat.before());
        var wording = new Suspicion.Wording(
                name + " in " + Phrases.screen(beat.before()) + " does nothing",
                "Tapping " + name + " has an effect, or the control is shown as disabled.",
                "Nothing changes on the screen, and no message appears.");
        return List.of(Suspicion.of("dead-control", beat.before(), key, 0.65, wording)
                .concerning(control.label())
                .marking(control.bounds()));
    }

    private static boolean shouldAnswer(Beat beat, Control control) {
        if (!control.has(Node.Flag.ENABLED)
                || control.has(Node.Flag.SELECTED)
                || control.label().isBlank()) {
            return false;
        }
        if (beat.tapped(Control.Role.TOGGLE)) {
            // One of several choices stays chosen when it is tapped again.
            return !control.has(Node.Flag.CHECKED);
        }
        // A story asks for a tap because it expects something of it. A stray tap may find a silent, working button.
        boolean asked = beat.cue().phase() == Phase.STORY && !beat.cue().allows(Cue.Leeway.SEARCHING);
        return asked
                && beat.tapped(Control.Role.BUTTON)
                && (!Vocabulary.IDLE.begins(control.label()) || hasWork(beat.before(), control))
                && !Words.same(control.label(), beat.before().name())
                && looksLikeButton(beat.before(), control);
    }

    /** Some buttons that may rightly idle cannot here: a row with room to move, or a position that is on show. */
    private static boolean hasWork(View view, Control control) {
        List<Control> rows = ControlMatcher.rows(view);
        int row = ControlMatcher.rowOf(control, view).map(rows::indexOf).orElse(-1);
        return switch (Words.plain(control.label())) {
            case "move up" -> row > 0;
            case "move down" -> row >= 0 && row < rows.size() - 1;
            default ->
                Vocabulary.ADVANCING.begins(control.label())
                        && view.controls().stream()
                                .anyMatch(other ->
                                        other.role() == Control.Role.SLIDER || other.role() == Control.Role.PROGRESS);
        };
    }

    /** Layouts and texts are often clickable by accident. */
    private static boolean looksLikeButton(View view, Control control) {
        return view.screen()
                .nodes()
                .anyMatch(node -> node.bounds().equals(control.bounds())
                        && node.className().contains("Button"));
    }

    private static boolean answered(Beat beat, Control control) {
        return beat.changed()
                || !beat.between().isEmpty()
                || !beat.texts(DeviceEvent.Kind.LOG).isEmpty()
                || redrawn(beat, control);
    }

    /** A touch leaves a ripple or a focus ring on the control itself, so that area tells nothing. */
    private static boolean redrawn(Beat beat, Control control) {
        BufferedImage before = beat.before().screen().screenshot().image();
        BufferedImage after = beat.after().screen().screenshot().image();
        if (before.getWidth() != after.getWidth() || before.getHeight() != after.getHeight()) {
            return true;
        }
        boolean icon = control.role() == Control.Role.BUTTON
                && control.bounds().width() < 2 * control.bounds().height();
        int statusBar = before.getHeight() / 25;
        for (int y = statusBar; y < before.getHeight(); y += 2) {
            for (int x = 0; x < before.getWidth(); x += 2) {
                if (before.getRGB(x, y) != after.getRGB(x, y)
                        && (icon || !control.bounds().contains(new Point(x, y)))) {
                    return true;
                }
            }
        }
        return false;
    }
}
