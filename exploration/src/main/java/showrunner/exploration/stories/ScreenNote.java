package showrunner.exploration.stories;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.View;

/**
 * A screen in words.
 *
 * @param contents its controls and texts
 * @param exits such as {@code Tap "Add" -> "Editor"}
 */
public record ScreenNote(String id, String name, List<String> contents, List<String> exits) {
    private static final int MOST_CONTENTS = 40;
    private static final int MOST_EXITS = 12;

    static ScreenNote of(View view) {
        List<String> contents = view.controls().stream()
                .filter(control -> View.touchable(control) || control.role() == Control.Role.TEXT)
                .map(control -> describe(control.role(), control.label(), control.id()))
                .toList();
        return new ScreenNote(view.id(), view.name(), first(contents.stream(), MOST_CONTENTS), List.of());
    }

    static ScreenNote of(MapScreen screen, ScreenMap map) {
        Stream<String> contents =
                screen.controls().stream().map(control -> describe(control.role(), control.label(), control.id()));
        Stream<String> exits = map.from(screen.id()).stream()
                .filter(edge -> !edge.to().equals(edge.from()))
                .flatMap(edge -> Stream.ofNullable(edge.control())
                        .map(control -> exit(
                                Moves.unaimed(
                                        edge.kind() == ActionKind.LONG_TAP ? edge.kind() : ActionKind.TAP, control),
                                map.screen(edge.to()).map(MapScreen::name).orElse(""))));
        return new ScreenNote(screen.id(), screen.name(), first(contents, MOST_CONTENTS), first(exits, MOST_EXITS));
    }

    ScreenNote leadingTo(View next, Move move) {
        return with(new ScreenNote(id, name, List.of(), List.of(exit(move, next.name()))));
    }

    /** With what another sight of the screen adds. */
    ScreenNote with(ScreenNote other) {
        return new ScreenNote(
                id,
                name,
                first(Stream.concat(contents.stream(), other.contents.stream()), MOST_CONTENTS),
                first(Stream.concat(exits.stream(), other.exits.stream()), MOST_EXITS));
    }

    String text() {
        return "Screen " + Words.quote(name) + ": " + String.join(", ", contents)
                + exits.stream().map(exit -> "\n  " + exit).collect(Collectors.joining());
    }

    private static String exit(Move move, String to) {
        return move.sentence() + " -> " + Words.quote(to);
    }

    private static String describe(Control.Role role, String label, String id) {
        String name = label.isBlank() ? Words.ofId(id) : label;
        return name.isBlank() ? "" : role.name().toLowerCase(Locale.ROOT) + " " + Words.quote(name);
    }

    private static List<String> first(Stream<String> texts, int most) {
        return texts.filter(text -> !text.isEmpty()).distinct().limit(most).toList();
    }
}
