package showrunner.checks;

import java.awt.image.BufferedImage;
import java.util.List;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.DeviceEvent;
import showrunner.device.Node;
import showrunner.device.Point;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.ListItem;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** An enabled button or switch was really hit, and nothing at all followed. */
final class DeadControlCheck implements Check {
    @Override
    public List<Suspicion> inspect(Trace trace) {
        Transition transition = trace.last();
        Control control = transition.touched();
        if (control == null
                || !transition.stable()
                || !transition.before().pictured()
                || !shouldAnswer(trace, control)
                || answered(transition, control)) {
            return List.of();
        }
        // A button that has worked before may have nothing left to do.
        String key = Suspicion.key(control);
        boolean workedBefore = trace.transitions().stream()
                .anyMatch(earlier -> earlier.changed()
                        && earlier.kind() == ActionKind.TAP
                        && earlier.touched() != null
                        && earlier.before().id().equals(transition.before().id())
                        && Suspicion.key(earlier.touched()).equals(key));
        if (workedBefore) {
            return List.of();
        }
        String name = Moves.name(control, transition.before());
        var wording = new Suspicion.Wording(
                name + " in " + Phrases.screen(transition.before()) + " does nothing",
                "Tapping " + name + " has an effect, or the control is shown as disabled.",
                "Nothing changes on the screen, and no message appears.");
        return List.of(Suspicion.of("dead-control", transition.before(), key, 0.65, wording)
                .concerning(control.label())
                .marking(control.bounds()));
    }

    private static boolean shouldAnswer(Trace trace, Control control) {
        Transition transition = trace.last();
        if (!control.has(Node.Flag.ENABLED)
                || control.has(Node.Flag.SELECTED)
                || control.label().isBlank()) {
            return false;
        }
        if (transition.tapped(Control.Role.TOGGLE)) {
            // One of several choices stays chosen when it is tapped again.
            return !control.has(Node.Flag.CHECKED);
        }
        // A story asks for a tap because it expects something of it. A stray tap may find a silent, working button.
        boolean asked = transition.context().phase() == Phase.STORY
                && !transition.context().has(ActionContext.Flag.SEARCHING);
        return asked
                && transition.tapped(Control.Role.BUTTON)
                && hasWork(trace, control)
                && !Words.same(control.label(), transition.before().name())
                && looksLikeButton(transition.before(), control);
    }

    /** A button that removes needs something to remove, and one that takes in a form needs something entered. */
    private static boolean hasWork(Trace trace, Control control) {
        View view = trace.last().before();
        if (Vocabulary.REMOVE.begins(control.label())) {
            return view.overlay()
                    || ListItem.of(trace, trace.size() - 1).isPresent()
                    || view.usable()
                            .anyMatch(other -> other.role() != Control.Role.TAB
                                    && (other.has(Node.Flag.CHECKED) || other.has(Node.Flag.SELECTED)));
        }
        if (Vocabulary.IDLE.begins(control.label())) {
            return false;
        }
        boolean takesForm = (Vocabulary.COMMIT.begins(control.label()) || Vocabulary.SEARCHING.begins(control.label()))
                && view.controls().stream()
                        .anyMatch(other -> other.role() == Control.Role.FIELD || other.role() == Control.Role.TOGGLE);
        int arrival = trace.latest(
                trace.size(),
                made -> !made.before().overlay() && !made.before().id().equals(view.id()));
        return !takesForm
                || view.overlay()
                || trace.since(arrival + 1).stream()
                        .anyMatch(made -> made.kind() == ActionKind.INPUT || made.tapped(Control.Role.TOGGLE));
    }

    /** Layouts and texts are often clickable by accident. */
    private static boolean looksLikeButton(View view, Control control) {
        return view.screen()
                .nodes()
                .anyMatch(node -> node.bounds().equals(control.bounds())
                        && node.className().contains("Button"));
    }

    private static boolean answered(Transition transition, Control control) {
        return transition.changed()
                || !transition.between().isEmpty()
                || !transition.texts(DeviceEvent.Kind.LOG).isEmpty()
                || redrawn(transition, control);
    }

    /** A touch leaves a ripple or a focus ring on the control itself, so that area tells nothing. */
    private static boolean redrawn(Transition transition, Control control) {
        BufferedImage before = transition.before().screen().screenshot().image();
        BufferedImage after = transition.after().screen().screenshot().image();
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
