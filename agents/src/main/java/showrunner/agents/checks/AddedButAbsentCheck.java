package showrunner.agents.checks;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.agents.words.Vocabulary;
import showrunner.agents.words.Words;
import showrunner.device.ActionKind;
import showrunner.device.Control;

/** An item was added, by a form or by "Add to ...", and the list that should have it does not. */
final class AddedButAbsentCheck implements Check {
    private static final Pattern ADD_TO = Pattern.compile("(?:add|move|save) to (?:the |my )?(.+)");

    @Override
    public List<Suspicion> inspect(Take take) {
        View now = take.last().after();
        if (now.overlay() || now.overflows() || now.spinner().isPresent()) {
            return List.of();
        }
        return Stream.concat(sentElsewhere(take, now), fromForm(take, now).stream())
                .limit(1)
                .toList();
    }

    private static Stream<Suspicion> sentElsewhere(Take take, View now) {
        return IntStream.range(0, take.size()).boxed().flatMap(order -> {
            Beat beat = take.get(order);
            Matcher place = ADD_TO.matcher(Words.plain(beat.label()));
            if (beat.kind() != ActionKind.TAP || !place.matches() || !Words.holds(now.name(), place.group(1))) {
                return Stream.empty();
            }
            var aftermath = Aftermath.of(take, order);
            // Any button pressed in the list itself may have used the item up.
            boolean stands = aftermath.accepted()
                    && beat.changed()
                    && !aftermath.later(later -> mayRemove(later)
                            || (later.kind() == ActionKind.TAP
                                    && later.before().id().equals(now.id())
                                    && later.after().id().equals(now.id())));
            return Subject.of(take, order).stream()
                    .filter(item -> stands && !now.shows(item.name()))
                    .map(item -> suspicion(now, beat.label(), item.name()));
        });
    }

    private static Optional<Suspicion> fromForm(Take take, View now) {
        Beat commit = take.last();
        int opening = take.latest(take.size() - 1, beat -> beat.before().id().equals(now.id()));
        if (opening < 0
                || commit.kind() != ActionKind.TAP
                || !Vocabulary.COMMIT.begins(commit.label())
                || commit.before().id().equals(now.id())
                || !Aftermath.of(take, take.size() - 1).accepted()) {
            return Optional.empty();
        }
        View earlier = take.get(opening).before();
        List<String> typed = commit.before()
                .withRole(Control.Role.FIELD)
                .map(Control::value)
                .filter(value -> !value.isBlank())
                .toList();
        boolean adding = take.since(opening).stream().limit(2).anyMatch(beat -> Vocabulary.ADD.begins(beat.label()));
        boolean listed = earlier.withRole(Control.Role.ITEM).findAny().isPresent();
        // What a form makes need not be called what was typed, so only a list that has not changed at all counts.
        if (!adding
                || !listed
                || typed.isEmpty()
                || !earlier.texts().equals(now.texts())
                || typed.stream().anyMatch(now::shows)) {
            return Optional.empty();
        }
        return Optional.of(suspicion(now, commit.label(), typed.get(typed.size() - 1)));
    }

    private static boolean mayRemove(Beat beat) {
        return Vocabulary.RISKY.begins(beat.label())
                || Vocabulary.UNDO.begins(beat.label())
                || Words.holds(beat.label(), "mark")
                || beat.kind() == ActionKind.SWIPE;
    }

    private static Suspicion suspicion(View list, String command, String item) {
        var wording = new Suspicion.Wording(
                Phrases.screen(list) + " lacks the item added with " + Words.quote(command),
                Words.quote(item) + " is listed in " + Phrases.screen(list) + ".",
                "It is not listed, and the app gave no reason.");
        return Suspicion.of("added-but-absent", list, Words.plain(command), 0.7, wording)
                .concerning(item);
    }
}
