package showrunner.agents.checks;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.agents.words.Vocabulary;
import showrunner.agents.words.Words;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;

/** A value was edited and saved, and a screen that showed the old value still does. */
final class EditedButUnchangedCheck implements Check {
    private static final int SHORTEST_TELLING_VALUE = 3;

    @Override
    public List<Suspicion> inspect(Take take) {
        View now = take.last().after();
        int edit = take.latest(
                take.size(),
                beat -> beat.kind() == ActionKind.INPUT
                        && beat.touched() != null
                        && beat.touched().value().strip().length() >= SHORTEST_TELLING_VALUE
                        && !beat.touched().has(Node.Flag.PASSWORD));
        if (edit < 0 || now.overlay() || now.id().equals(take.get(edit).before().id())) {
            return List.of();
        }
        Control field = Objects.requireNonNull(take.get(edit).touched());
        String old = field.value();
        String fresh = Objects.requireNonNullElse(take.get(edit).move().action().value(), "");
        int save = edit + 1;
        while (save < take.size() && !saves(take.get(save)) && stays(take.get(save))) {
            save++;
        }
        if (fresh.isBlank() || Words.same(old, fresh) || save == take.size() || !saves(take.get(save))) {
            return List.of();
        }
        var aftermath = Aftermath.of(take, save);
        boolean shownBefore = take.beats().subList(0, edit).stream()
                .anyMatch(beat -> beat.before().id().equals(now.id())
                        && showing(beat.before(), old).isPresent());
        boolean typedByUs = take.beats().subList(0, edit).stream()
                .anyMatch(beat -> old.equals(beat.move().action().value())
                        && beat.before().id().equals(take.get(edit).before().id()));
        Optional<Control> stale = showing(now, old);
        if (stale.isEmpty()
                || !shownBefore
                || typedByUs
                || now.shows(fresh)
                || !aftermath.accepted()
                || aftermath.later(beat -> beat.kind() == ActionKind.INPUT || Vocabulary.UNDO.begins(beat.label()))) {
            return List.of();
        }
        var wording = new Suspicion.Wording(
                Phrases.screen(now) + " shows the old value after an edit in "
                        + Phrases.screen(take.get(edit).before()),
                Phrases.screen(now) + " shows " + Words.quote(fresh) + ".",
                "It still shows " + Words.quote(old) + ".");
        return List.of(Suspicion.of("edited-but-unchanged", take.get(edit).before(), field.id(), 0.75, wording)
                .concerning(fresh)
                .marking(stale.get().bounds()));
    }

    private static boolean saves(Beat beat) {
        return beat.kind() == ActionKind.TAP
                && Vocabulary.COMMIT.begins(beat.label())
                && !Vocabulary.ADD.begins(beat.label());
    }

    private static boolean stays(Beat beat) {
        return beat.before().id().equals(beat.after().id());
    }

    private static Optional<Control> showing(View view, String value) {
        return view.controls().stream()
                .filter(control -> control.role() != Control.Role.LIST && control.role() != Control.Role.FIELD)
                .filter(control ->
                        control.label().equals(value) || control.texts().contains(value))
                .findFirst();
    }
}
