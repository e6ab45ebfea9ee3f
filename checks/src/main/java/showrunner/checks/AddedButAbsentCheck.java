package showrunner.checks;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.ListItem;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** An item was added, by a form or by "Add to ...", and the list that should have it does not. */
final class AddedButAbsentCheck implements Check {
    private static final Pattern ADD_TO = Pattern.compile("(?:add|move|save) to (?:the |my )?(.+)");

    @Override
    public List<Suspicion> inspect(Trace trace) {
        View now = trace.last().after();
        if (now.overlay() || now.overflows() || now.spinner().isPresent()) {
            return List.of();
        }
        return Stream.concat(sentElsewhere(trace, now), fromForm(trace, now).stream())
                .limit(1)
                .toList();
    }

    private static Stream<Suspicion> sentElsewhere(Trace trace, View now) {
        return IntStream.range(0, trace.size()).boxed().flatMap(order -> {
            Transition transition = trace.get(order);
            Matcher place = ADD_TO.matcher(Words.plain(transition.label()));
            if (transition.kind() != ActionKind.TAP || !place.matches() || !Words.holds(now.name(), place.group(1))) {
                return Stream.empty();
            }
            var aftermath = Aftermath.of(trace, order);
            // Any button pressed in the list itself may have used the item up.
            boolean stands = aftermath.accepted()
                    && transition.changed()
                    && !aftermath.later(later -> mayRemove(later)
                            || (later.kind() == ActionKind.TAP
                                    && later.before().id().equals(now.id())
                                    && later.after().id().equals(now.id())));
            return ListItem.of(trace, order).stream()
                    .filter(item -> stands && !now.shows(item.name()))
                    .map(item -> suspicion(now, transition.label(), item.name()));
        });
    }

    private static Optional<Suspicion> fromForm(Trace trace, View now) {
        Transition commit = trace.last();
        int opening = trace.latest(
                trace.size() - 1, transition -> transition.before().id().equals(now.id()));
        if (opening < 0
                || commit.kind() != ActionKind.TAP
                || !Vocabulary.COMMIT.begins(commit.label())
                || commit.before().id().equals(now.id())
                || !Aftermath.of(trace, trace.size() - 1).accepted()) {
            return Optional.empty();
        }
        View earlier = trace.get(opening).before();
        List<String> typed = commit.before()
                .withRole(Control.Role.FIELD)
                .map(Control::value)
                .filter(value -> !value.isBlank())
                .toList();
        boolean adding = trace.since(opening).stream()
                .limit(2)
                .anyMatch(transition -> Vocabulary.ADD.begins(transition.label()));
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

    private static boolean mayRemove(Transition transition) {
        return Vocabulary.RISKY.begins(transition.label())
                || Vocabulary.UNDO.begins(transition.label())
                || Words.holds(transition.label(), "mark")
                || transition.kind() == ActionKind.SWIPE;
    }

    private static Suspicion suspicion(View list, String command, String item) {
        var wording = new Suspicion.Wording(
                Phrases.screen(list) + " lacks the item added with " + Words.quote(command),
                Words.quote(item) + " is listed in " + Phrases.screen(list) + ".",
                "It is not listed, and the app gave no reason.");
        return Suspicion.of("added-but-absent", list, Words.plain(command), 0.7, wording)
                .missing(item);
    }
}
