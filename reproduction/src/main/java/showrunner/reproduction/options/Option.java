package showrunner.reproduction.options;

import java.util.List;
import java.util.stream.Collectors;
import showrunner.controls.navigation.Navigator;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.reports.evidence.Move;

/**
 * One thing to try on a screen.
 *
 * @param promise from 0 to 1: how well it fits the step, or how likely a report is to have left it out
 * @param moves made one after another; a skip has none
 * @param untilStill whether its move is repeated until it changes nothing, as to the end of a list
 */
public record Option(Kind kind, double promise, List<Move> moves, boolean untilStill) {
    /** From this promise on, an option is what anyone would do next. */
    public static final double EVIDENT = 0.75;

    /** What an option does to the steps that are left. */
    public enum Kind {
        /** Plays the next step. */
        STEP,
        /** Stands for a step that the report left out. */
        FREE,
        /** A free move that carries the step before it through, as OK does after typing into a dialog. */
        SEQUEL,
        /** Passes over the next step, which may be no action at all. */
        SKIP
    }

    static Option of(Kind kind, double promise, Move move) {
        return new Option(kind, promise, List.of(move), false);
    }

    public boolean free() {
        return kind == Kind.FREE || kind == Kind.SEQUEL;
    }

    public boolean goesBack() {
        return free() && moves.get(0).action().kind() == ActionKind.BACK;
    }

    /** The same for the same moves on any visit to a screen. */
    public String name() {
        return moves.stream()
                .map(move -> move.sentence()
                        + (move.control() == null ? "" : move.control().ordinal()))
                .collect(Collectors.joining("; ", "", untilStill ? "..." : ""));
    }

    /** The same for a row and its siblings. */
    public String family() {
        ControlRef control = moves.isEmpty() ? null : moves.get(0).control();
        return control == null
                        || control.role() == Control.Role.BUTTON && control.id().isEmpty()
                ? name()
                : moves.get(0).action().kind() + " " + control.role() + " " + control.id();
    }

    /** Whether it may leave a trace in the app that the screen does not show. */
    public boolean altersData() {
        return moves.stream().anyMatch(move -> switch (move.action().kind()) {
            case TAP -> !Navigator.harmless(move);
            case INPUT -> !free();
            default -> false;
        });
    }
}
