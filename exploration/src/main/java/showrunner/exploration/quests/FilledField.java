package showrunner.exploration.quests;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import showrunner.checks.Suspicion;
import showrunner.controls.guard.ActionGuard;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * A field that a story typed into, and how to send its form again with another text.
 *
 * @param submitting the story's moves that finish the form, as far as they may be made unasked
 */
record FilledField(Control field, View view, String text, List<Move> submitting) {
    /** Empty unless that transition typed, and for a password or a secret: wrong passwords lock accounts. */
    static Optional<FilledField> at(List<Transition> story, int index, ActionGuard guard) {
        Transition typing = story.get(index);
        Control field = typing.touched();
        String text = Objects.requireNonNullElse(typing.move().action().value(), "");
        return typing.kind() != ActionKind.INPUT
                        || field == null
                        || field.has(Node.Flag.PASSWORD)
                        || !Words.placeholders(text).isEmpty()
                ? Optional.empty()
                : Optional.of(new FilledField(field, typing.before(), text, submitting(story, index, guard)));
    }

    String place() {
        return view.id() + Suspicion.key(field);
    }

    List<Move> sending(String other) {
        List<Move> moves = new ArrayList<>(List.of(Moves.input(field, other, view)));
        moves.addAll(submitting);
        return moves;
    }

    private static List<Move> submitting(List<Transition> story, int index, ActionGuard guard) {
        List<Move> moves = new ArrayList<>();
        String form = story.get(index).before().id();
        for (Transition transition : story.subList(index + 1, story.size())) {
            Control touched = transition.touched();
            boolean barred = touched != null
                    && transition.kind() != ActionKind.INPUT
                    && !guard.mayTry(touched, transition.before());
            if (barred || !transition.before().id().equals(form)) {
                break;
            }
            boolean submits = transition.kind() == ActionKind.ENTER || transition.tapped(Control.Role.BUTTON);
            if (submits || transition.kind() == ActionKind.INPUT || transition.tapped(Control.Role.TOGGLE)) {
                moves.add(transition.move());
            }
            if (submits) {
                break;
            }
        }
        return moves;
    }
}
