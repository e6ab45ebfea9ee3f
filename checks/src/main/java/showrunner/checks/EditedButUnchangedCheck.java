package showrunner.checks;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** A value was edited and saved, and a screen that showed the old value still does. */
final class EditedButUnchangedCheck implements Check {
    private static final int SHORTEST_TELLING_VALUE = 3;

    @Override
    public List<Suspicion> inspect(Trace trace) {
        View now = trace.last().after();
        int edit = trace.latest(
                trace.size(),
                transition -> transition.kind() == ActionKind.INPUT
                        && transition.touched() != null
                        && transition.touched().value().strip().length() >= SHORTEST_TELLING_VALUE
                        && !transition.touched().has(Node.Flag.PASSWORD));
        if (edit < 0
                || now.overlay()
                || now.id().equals(trace.get(edit).before().id())) {
            return List.of();
        }
        Control field = Objects.requireNonNull(trace.get(edit).touched());
        String old = field.value();
        String fresh =
                Objects.requireNonNullElse(trace.get(edit).move().action().value(), "");
        int save = edit + 1;
        while (save < trace.size() && !saves(trace.get(save)) && stays(trace.get(save))) {
            save++;
        }
        if (fresh.isBlank() || Words.same(old, fresh) || save == trace.size() || !saves(trace.get(save))) {
            return List.of();
        }
        var aftermath = Aftermath.of(trace, save);
        boolean shownBefore = trace.transitions().subList(0, edit).stream()
                .anyMatch(transition -> transition.before().id().equals(now.id())
                        && showing(transition.before(), old).isPresent());
        boolean typedByUs = trace.transitions().subList(0, edit).stream()
                .anyMatch(transition -> old.equals(transition.move().action().value())
                        && transition
                                .before()
                                .id()
                                .equals(trace.get(edit).before().id()));
        Optional<Control> stale = showing(now, old);
        if (stale.isEmpty()
                || !shownBefore
                || typedByUs
                || now.shows(fresh)
                || !aftermath.accepted()
                || aftermath.later(transition ->
                        transition.kind() == ActionKind.INPUT || Vocabulary.UNDO.begins(transition.label()))) {
            return List.of();
        }
        var wording = new Suspicion.Wording(
                Phrases.screen(now) + " shows the old value after an edit in "
                        + Phrases.screen(trace.get(edit).before()),
                Phrases.screen(now) + " shows " + Words.quote(fresh) + ".",
                "It still shows " + Words.quote(old) + ".");
        return List.of(Suspicion.of("edited-but-unchanged", trace.get(edit).before(), field.id(), 0.75, wording)
                .missing(fresh)
                .marking(stale.get().bounds()));
    }

    private static boolean saves(Transition transition) {
        return transition.kind() == ActionKind.TAP
                && Vocabulary.COMMIT.begins(transition.label())
                && !Vocabulary.ADD.begins(transition.label());
    }

    private static boolean stays(Transition transition) {
        return transition.before().id().equals(transition.after().id());
    }

    private static Optional<Control> showing(View view, String value) {
        return view.controls().stream()
                .filter(control -> control.role() != Control.Role.LIST && control.role() != Control.Role.FIELD)
                .filter(control ->
                        control.label().equals(value) || control.texts().contains(value))
                .findFirst();
    }
}
