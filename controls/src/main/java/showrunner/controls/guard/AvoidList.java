package showrunner.controls.guard;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.device.Point;
import showrunner.language.Words;
import showrunner.trace.View;

/** The controls that must never be touched. One list serves all the devices of a command. */
public final class AvoidList {
    private final List<String> entries;
    private final Set<String> matched = ConcurrentHashMap.newKeySet();

    public AvoidList(List<String> entries) {
        this.entries = entries.stream().filter(entry -> !entry.isBlank()).toList();
    }

    /** The entry that forbids the action, judged by what lies under its touch and not by what it aims at. */
    public Optional<String> forbidding(Action action, View view) {
        if (entries.isEmpty()) {
            return Optional.empty();
        }
        Stream<Control> reached = switch (action.kind()) {
            case ENTER -> view.controls().stream().filter(control -> control.has(Node.Flag.FOCUSED));
            case SWIPE ->
                under(
                        Objects.requireNonNullElse(action.area(), view.screen().bounds())
                                .centre(),
                        view);
            default -> under(action.at(), view);
        };
        return reached.flatMap(this::naming).findFirst();
    }

    List<String> entries() {
        return entries;
    }

    public void notice(View view) {
        if (matched.size() < entries.size()) {
            view.controls().stream().flatMap(this::naming).forEach(matched::add);
        }
    }

    /** The entries that named no control on any screen so far, and may be misspelt. */
    public List<String> unmatched() {
        return entries.stream().filter(entry -> !matched.contains(entry)).toList();
    }

    /** A text that takes no touch itself passes it to what lies around it, so both count. */
    private static Stream<Control> under(@Nullable Point point, View view) {
        if (point == null) {
            return Stream.empty();
        }
        Stream<Control> texts =
                view.withRole(Control.Role.TEXT).filter(text -> text.bounds().contains(point));
        return Stream.concat(view.at(point).stream(), texts);
    }

    private Stream<String> naming(Control control) {
        if (control.role() == Control.Role.LIST) {
            return Stream.empty();
        }
        return entries.stream()
                .filter(entry -> spells(Words.plain(control.label()), entry)
                        || spells(Words.ofId(control.id()), entry)
                        || (!control.id().isEmpty() && entry.endsWith(":id/" + control.id()))
                        || control.texts().stream().anyMatch(text -> Words.same(text, entry)));
    }

    /** Whether some run of whole words spells the entry, so that "log out" also names "Logout". */
    private static boolean spells(String words, String entry) {
        String wanted = Words.ofId(entry).replace(" ", "");
        List<String> parts = List.of(words.split(" "));
        for (int start = 0; start < parts.size() && !wanted.isEmpty(); start++) {
            var run = new StringBuilder();
            for (int end = start; end < parts.size() && run.length() < wanted.length(); end++) {
                run.append(parts.get(end));
            }
            if (wanted.contentEquals(run)) {
                return true;
            }
        }
        return Words.holds(words, entry);
    }
}
