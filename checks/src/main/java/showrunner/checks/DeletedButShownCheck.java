package showrunner.checks;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.ListItem;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** An item was deleted, and the list that it was deleted from still has it, unchanged. */
final class DeletedButShownCheck implements Check {
    private static final Pattern FROM = Pattern.compile(".* from (?:the |my )?(.+)");

    @Override
    public List<Suspicion> inspect(Trace trace) {
        View now = trace.last().after();
        int order = trace.latest(
                trace.size(),
                transition -> transition.kind() == ActionKind.TAP && Vocabulary.REMOVE.begins(transition.label()));
        // The button that confirms often says only "Delete". The one that asked says what is to go.
        while (order > 0
                && trace.get(order).before().overlay()
                && asksToRemove(trace.get(order - 1).label())) {
            order--;
        }
        if (order < 0
                || now.overlay()
                || !Vocabulary.REMOVE.begins(trace.get(order).label())) {
            return List.of();
        }
        String command = trace.get(order).label();
        Optional<ListItem> subject = ListItem.of(trace, order);
        var aftermath = Aftermath.of(trace, order);
        if (subject.isEmpty() || !aftermath.accepted() || aftermath.later(DeletedButShownCheck::mayBringBack)) {
            return List.of();
        }
        ListItem item = subject.get();
        Matcher from = FROM.matcher(Words.plain(command));
        boolean itsList = from.matches()
                ? Words.holds(now.name(), from.group(1))
                : now.id().equals(item.list().id())
                        && now.name().equals(item.list().name());
        List<Control> rows = item.rowsIn(now);
        if (!itsList
                || !(from.matches() || removesItem(command, now))
                || rows.isEmpty()
                || rows.size() < item.rowsIn(item.list()).size()) {
            return List.of();
        }
        if (!from.matches() && !labelsIn(rows.get(0), now).equals(labelsIn(item.row(), item.list()))) {
            return List.of();
        }
        String name = Words.quote(item.name());
        var wording = new Suspicion.Wording(
                Phrases.screen(now) + " still lists an item after " + Words.quote(command),
                name + " is no longer listed.",
                name + " is still listed.");
        return List.of(Suspicion.of(
                        "deleted-but-shown",
                        now,
                        Vocabulary.withoutIcons(command).split(" ")[0],
                        0.75,
                        wording)
                .unwanted(item.name())
                .marking(rows.get(0).bounds()));
    }

    private static boolean asksToRemove(String label) {
        return Vocabulary.REMOVE.begins(label) || Vocabulary.DESTRUCTIVE.begins(label);
    }

    /** A row whose "Delete" has become "Restore" has changed, though its own words have not. */
    private static List<String> labelsIn(Control row, View view) {
        return view.controls().stream()
                .filter(control -> row.bounds().contains(control.bounds()) && control.role() != Control.Role.LIST)
                .flatMap(control -> control.texts().stream())
                .toList();
    }

    /**
     * "Delete" is about the item, and so is "Delete note" in "Notes". "Delete photo" there is about a part of it, and an
     * "un-" word takes back a choice, after which the item may rightly stay.
     */
    private static boolean removesItem(String command, View list) {
        String[] words = Vocabulary.withoutIcons(command).split(" ", 2);
        return !words[0].startsWith("un")
                && (words.length == 1
                        || Words.holds(list.name(), words[1])
                        || Words.holds(list.name(), words[1] + "s"));
    }

    private static boolean mayBringBack(Transition transition) {
        return Vocabulary.UNDO.begins(transition.label())
                || Vocabulary.ADD.begins(transition.label())
                || Vocabulary.COMMIT.begins(transition.label());
    }
}
