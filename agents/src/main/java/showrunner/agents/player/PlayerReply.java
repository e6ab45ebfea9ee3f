package showrunner.agents.player;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.agents.dialogue.ScreenText;
import showrunner.controls.steps.StepProof;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.Direction;
import showrunner.device.Grid;
import showrunner.device.Point;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** What a model answers as the Player, and how that becomes a move. player.md explains the keys. */
record PlayerReply(
        String reasoning,
        Outcome outcome,
        @Nullable ActionKind action,
        @Nullable Integer cell,
        @Nullable Integer control,
        @Nullable String value,
        @Nullable Direction direction,
        String stepWords,
        String screenWords) {

    private static final int LONGEST_WAIT_SECONDS = 60;

    /** What the answer means for the sub-step. */
    enum Outcome {
        COMPLETES,
        LEADS_UP,
        ALREADY_DONE,
        CANNOT
    }

    Optional<String> objection(Attempt attempt, Grid grid) {
        String subStep = attempt.subStep().text();
        if (outcome == Outcome.CANNOT) {
            return Optional.empty();
        }
        if (outcome == Outcome.ALREADY_DONE) {
            return new StepProof(stepWords, screenWords).stands(subStep, attempt.transitions(), attempt.view())
                    ? Optional.empty()
                    : Optional.of(
                            "ALREADY_DONE needs stepWords from the sub-step, and screenWords that are on the screen.");
        }
        if (action == null || (outcome == Outcome.COMPLETES && !Words.holds(subStep, stepWords))) {
            return Optional.of(outcome + " needs an action, and stepWords copied from the sub-step.");
        }
        return objectionTo(action, attempt.view(), grid);
    }

    private Optional<String> objectionTo(ActionKind kind, View view, Grid grid) {
        if (cell != null && (cell < 1 || cell > grid.cells())) {
            return Optional.of("There is no cell " + cell + ". The cells are 1 to " + grid.cells() + ".");
        }
        if (control != null && ScreenText.control(view, control).isEmpty()) {
            return Optional.of("There is no control #" + control + " in the list. Give null to go by the cell alone.");
        }
        String text = Objects.requireNonNullElse(value, "").strip();
        String needed = switch (kind) {
            case TAP, LONG_TAP, DOUBLE_TAP -> cell == null && control == null ? "a cell" : "";
            case INPUT -> value == null ? "the text to type as its value" : "";
            case SCROLL, SWIPE -> direction == null ? "a direction" : "";
            case AIRPLANE_MODE, DARK_MODE -> text.matches("on|off") ? "" : "the value on or off";
            case FONT_SCALE -> text.matches("0\\.[5-9]\\d?|[12](\\.\\d\\d?)?") ? "" : "a value such as 1.5";
            case WAIT -> text.matches("\\d{0,4}") ? "" : "a whole number of seconds as its value";
            default -> "";
        };
        return needed.isEmpty() ? Optional.empty() : Optional.of(kind + " needs " + needed + ".");
    }

    Choice choice(View view, Grid grid) {
        return switch (outcome) {
            case ALREADY_DONE -> new Choice.Done();
            case CANNOT -> new Choice.Stuck(reasoning);
            case COMPLETES, LEADS_UP ->
                new Choice.Act(move(Objects.requireNonNull(action), view, grid), outcome == Outcome.COMPLETES);
        };
    }

    private Move move(ActionKind kind, View view, Grid grid) {
        Point centre = cell == null ? null : grid.cell(cell).centre();
        Optional<Control> target = ScreenText.control(view, control).or(() -> inCell(view, grid));
        String text = Objects.requireNonNullElse(value, "");
        return switch (kind) {
            case TAP, LONG_TAP, DOUBLE_TAP ->
                target.map(found -> touch(kind, found, centre, view))
                        .orElseGet(() -> Moves.touchAt(kind, Objects.requireNonNull(centre), ""));
            case INPUT ->
                target.map(field -> Moves.input(field, text, view)).orElseGet(() -> Moves.inputAt(centre, text));
            case SCROLL -> Moves.scroll(Objects.requireNonNull(direction), listAround(target, centre, view), view);
            case SWIPE -> Moves.swipe(Objects.requireNonNull(direction), target.orElse(null), view);
            case WAIT ->
                Moves.waitFor(Duration.ofSeconds(
                        Math.min(LONGEST_WAIT_SECONDS, text.isBlank() ? 2 : Integer.parseInt(text.strip()))));
            case AIRPLANE_MODE, DARK_MODE, FONT_SCALE -> Moves.of(Action.of(kind, text.strip()));
            default -> Moves.of(kind);
        };
    }

    /** On a slider, a canvas or a list that shows no rows, the place matters; elsewhere the control does. */
    private static Move touch(ActionKind kind, Control target, @Nullable Point centre, View view) {
        if (centre != null && target.role() == Control.Role.SLIDER) {
            Bounds track = target.bounds();
            int x = Math.max(track.left(), Math.min(track.right() - 1, centre.x()));
            return Moves.touchAt(kind, new Point(x, target.touch().y()), target, view);
        }
        boolean expanse = target.bounds().area() > view.screen().bounds().area() / 3;
        return centre != null && expanse && target.bounds().contains(centre)
                ? Moves.touchAt(kind, centre, target.label())
                : Moves.touch(kind, target, view);
    }

    /** A cell's centre can miss a small control that lies in it, so a cell with one control means that control. */
    private Optional<Control> inCell(View view, Grid grid) {
        if (cell == null) {
            return Optional.empty();
        }
        int number = cell;
        List<Control> inside = view.usable()
                .filter(candidate -> grid.cellAt(candidate.touch()) == number)
                .toList();
        return inside.size() == 1
                ? Optional.of(inside.get(0))
                : view.at(grid.cell(number).centre()).filter(View::touchable);
    }

    private static @Nullable Control listAround(Optional<Control> target, @Nullable Point centre, View view) {
        if (target.isPresent() && target.get().role() == Control.Role.LIST) {
            return target.get();
        }
        Point inside = target.map(Control::touch).orElse(centre);
        return view.withRole(Control.Role.LIST)
                .filter(list -> inside != null && list.bounds().contains(inside))
                .min(Comparator.comparing(list -> list.bounds().area()))
                .or(view::mainList)
                .orElse(null);
    }
}
