package showrunner.reproduction.recording;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Direction;
import showrunner.device.Point;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;

/** Turns a map's transitions into moves, which are aimed once their screen shows. */
public record EdgeMoves(ScreenMap map) {
    private static final Point UNKNOWN = new Point(0, 0);
    /** For a touch of which the map knows no more than where it led. No screen has such a control. */
    private static final ControlRef UNKNOWN_CONTROL =
            new ControlRef(Control.Role.BUTTON, "", "", List.of(), Integer.MAX_VALUE);

    private static final Bounds NOWHERE = new Bounds(0, 0, 0, 0);

    /** The launch, and then each move of the path. */
    List<Move> along(MapPath path) {
        var taps = new TapsInPlace(map, path);
        List<Move> moves = new ArrayList<>(List.of(Moves.of(ActionKind.LAUNCH)));
        for (MapEdge transition : path.transitions()) {
            taps.takeBefore(transition).ifPresent(moves::add);
            moves.addAll(typingBefore(transition));
            moves.add(move(transition));
        }
        return moves;
    }

    /** A form is left only once it is filled in, and typing leads to no other screen, so no path holds it. */
    List<Move> typingBefore(MapEdge transition) {
        ControlRef control = transition.control();
        boolean submits =
                transition.kind() == ActionKind.ENTER || (control != null && Vocabulary.COMMIT.is(control.label()));
        Map<String, Move> byField = new LinkedHashMap<>();
        for (MapEdge other : submits ? map.from(transition.from()) : List.<MapEdge>of()) {
            ControlRef field = other.control();
            if (other.kind() == ActionKind.INPUT
                    && field != null
                    && other.to().equals(other.from())
                    && !value(other).isBlank()) {
                byField.putIfAbsent(field.id().isEmpty() ? field.label() : field.id(), move(other));
            }
        }
        return List.copyOf(byField.values());
    }

    public Move move(MapEdge transition) {
        ActionKind kind = transition.kind();
        ControlRef control = transition.control();
        Direction direction = Objects.requireNonNullElse(transition.direction(), Direction.DOWN);
        String way = direction.name().toLowerCase(Locale.ROOT);
        return switch (kind) {
            case TAP, LONG_TAP, DOUBLE_TAP -> touch(transition);
            case INPUT ->
                control == null
                        ? Moves.inputAt(null, value(transition))
                        : new Move(
                                Action.input(UNKNOWN, value(transition)),
                                control,
                                NOWHERE,
                                "Type \"" + value(transition) + "\" into "
                                        + name(control).orElse("the field"));
            case SCROLL -> new Move(Action.scroll(direction, NOWHERE), control, NOWHERE, "Scroll " + way);
            case SWIPE ->
                control == null
                        ? new Move(Action.swipe(direction, null), null, null, "Swipe " + way)
                        : new Move(
                                Action.swipe(direction, NOWHERE),
                                control,
                                NOWHERE,
                                "Swipe " + way
                                        + name(control)
                                                .map(name -> " on " + name)
                                                .orElse(""));
            case WAIT ->
                Moves.waitFor(Duration.ofMillis(
                        value(transition).matches("\\d{1,5}") ? Long.parseLong(value(transition)) : 1000));
            default -> Moves.of(Action.of(kind, null, transition.value(), null, null));
        };
    }

    /** A control that the map cannot name is told by where it leads. */
    private Move touch(MapEdge transition) {
        ControlRef control = Objects.requireNonNullElse(transition.control(), UNKNOWN_CONTROL);
        Move move = Moves.unaimed(transition.kind(), control);
        String verb = move.sentence().substring(0, move.sentence().indexOf(' '));
        String target = map.screen(transition.to()).map(MapScreen::name).orElse(transition.to());
        String what = Optional.ofNullable(transition.control())
                .flatMap(EdgeMoves::name)
                .orElse("the control that leads to " + target);
        return new Move(move.action(), control, NOWHERE, verb + " " + what);
    }

    private static Optional<String> name(ControlRef control) {
        return Stream.of(control.label(), Words.ofId(control.id()))
                .filter(text -> !text.isBlank())
                .findFirst()
                .map(Words::quote);
    }

    private static String value(MapEdge transition) {
        return Objects.requireNonNullElse(transition.value(), "");
    }
}
