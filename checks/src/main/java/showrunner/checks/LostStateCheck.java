package showrunner.checks;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** What the user typed or switched is gone after a rotation, or on return from the background. */
final class LostStateCheck implements Check {
    @Override
    public List<Suspicion> inspect(Trace trace) {
        Transition last = trace.last();
        boolean returned = last.kind() == ActionKind.LAUNCH
                && trace.size() > 1
                && trace.get(trace.size() - 2).kind() == ActionKind.HOME;
        boolean rotated = last.kind() == ActionKind.LANDSCAPE || last.kind() == ActionKind.PORTRAIT;
        if (!rotated && !returned && last.kind() != ActionKind.BACKGROUND) {
            return List.of();
        }
        int interruption = trace.size() - (returned ? 2 : 1);
        View before = trace.get(interruption).before();
        String when = rotated ? "on rotation" : "on return from the background";
        if (!rotated && emptied(before, last.after())) {
            var wording = new Suspicion.Wording(
                    Phrases.screen(before) + " loses its list " + when, "The list is as it was.", "The list is empty.");
            return List.of(Suspicion.of("lost-state", before, "list", 0.7, wording));
        }
        // One form that forgets three fields has one bug.
        return entered(trace, interruption, before)
                .flatMap(control -> lost(control, before, last.after(), when).stream())
                .limit(1)
                .toList();
    }

    /** The controls on the view that the user has changed since arriving there. */
    private static Stream<Control> entered(Trace trace, int until, View view) {
        int arrival = trace.latest(
                until, transition -> !transition.before().overlay() && !samePlace(transition.before(), view));
        return trace.transitions().subList(arrival + 1, until).stream()
                .filter(transition -> transition.kind() == ActionKind.INPUT || transition.tapped(Control.Role.TOGGLE))
                .flatMap(transition -> Stream.ofNullable(transition.move().control()))
                .flatMap(ref -> ref.find(view.controls()).stream())
                .filter(control -> !control.has(Node.Flag.PASSWORD))
                .filter(control -> control.role() == Control.Role.TOGGLE
                        || !control.value().isBlank());
    }

    private static boolean emptied(View before, View after) {
        return samePlace(before, after)
                && before.withRole(Control.Role.ITEM).count() > 1
                && after.withRole(Control.Role.ITEM).findAny().isEmpty()
                && after.withRole(Control.Role.PROGRESS).findAny().isEmpty();
    }

    private static boolean samePlace(View one, View other) {
        return one.id().equals(other.id());
    }

    /** When some of its kind have gone out of sight, a control that looks just as another one did is that other one. */
    private static boolean isNeighbour(Control found, Control was, View before, View after) {
        return after.withRole(was.role()).count() < before.withRole(was.role()).count()
                && before.withRole(was.role())
                        .filter(other -> !other.equals(was))
                        .anyMatch(other -> appearance(other).equals(appearance(found)));
    }

    /** A filled field is told by its value. Other controls need the texts around them, which a rotation may change. */
    private static List<Object> appearance(Control control) {
        return control.role() == Control.Role.FIELD && !control.value().isBlank()
                ? List.of(control.label(), control.id(), control.value())
                : List.of(
                        control.label(),
                        control.id(),
                        control.context(),
                        control.value(),
                        control.has(Node.Flag.CHECKED));
    }

    private static Optional<Suspicion> lost(Control was, View before, View after, String when) {
        Optional<Control> now = ControlRef.of(was, before.controls())
                .find(after.controls())
                .filter(found -> !isNeighbour(found, was, before, after));
        String name = Moves.name(was, before);
        String actual;
        if (now.isEmpty()) {
            // A field can be pushed out of sight; a dialog that has closed took its text with it.
            if (!before.overlay() || after.overlay() || was.role() != Control.Role.FIELD || after.shows(was.value())) {
                return Optional.empty();
            }
            actual = "The dialog closes, and " + Words.quote(was.value()) + " is lost.";
        } else if (was.role() == Control.Role.TOGGLE) {
            if (now.get().has(Node.Flag.CHECKED) == was.has(Node.Flag.CHECKED)) {
                return Optional.empty();
            }
            actual = name + " is " + Phrases.state(now.get()) + " again.";
        } else {
            if (Words.holds(now.get().value(), was.value())) {
                return Optional.empty();
            }
            actual = name
                    + (now.get().value().isBlank()
                            ? " is empty."
                            : " holds " + Words.quote(now.get().value()) + ".");
        }
        String kept = was.role() == Control.Role.TOGGLE
                ? " stays " + Phrases.state(was)
                : " still holds " + Words.quote(was.value());
        var wording = new Suspicion.Wording(
                Phrases.screen(before) + " loses what was entered " + when, name + kept + ".", actual);
        return Optional.of(Suspicion.of("lost-state", before, when, 0.8, wording)
                .missing(was.value())
                .marking(now.map(Control::bounds).orElse(null)));
    }
}
