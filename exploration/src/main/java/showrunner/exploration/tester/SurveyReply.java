package showrunner.exploration.tester;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.agents.dialogue.ScreenText;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Direction;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** What a model makes of a screen while it looks round. survey.md explains the keys. */
public record SurveyReply(
        String reasoning, boolean pastIntroduction, String purpose, List<String> newFeatures, List<MoveReply> moves) {
    private static final int MOST_MOVES = 8;

    /** What a move does. */
    public enum Kind {
        TAP,
        LONG_TAP,
        TYPE,
        SCROLL_DOWN,
        SWIPE_LEFT,
        BACK,
        OTHER
    }

    /** @param control its number on the screen that the model was shown */
    public record MoveReply(
            Kind action,
            @Nullable Integer control,
            @Nullable String value) {
        String words() {
            return Objects.requireNonNullElse(value, "");
        }

        /** Empty if it is given in words, or names no control that suits it. */
        Optional<Move> on(View view) {
            Optional<Control> target = ScreenText.control(view, control);
            return switch (action) {
                case TAP -> target.map(found -> Moves.tap(found, view));
                case LONG_TAP -> target.map(found -> Moves.touch(ActionKind.LONG_TAP, found, view));
                case TYPE ->
                    target.filter(found -> found.role() == Control.Role.FIELD)
                            .map(field -> Moves.input(field, words(), view));
                case SCROLL_DOWN ->
                    Optional.of(Moves.scroll(Direction.DOWN, view.mainList().orElse(null), view));
                case SWIPE_LEFT -> Optional.of(Moves.swipe(Direction.LEFT, null, view));
                case BACK -> Optional.of(Moves.of(ActionKind.BACK));
                case OTHER -> Optional.empty();
            };
        }
    }

    Optional<String> objection(View view) {
        if (moves.size() > MOST_MOVES) {
            return Optional.of("Give at most " + MOST_MOVES + " moves.");
        }
        boolean sound = moves.stream()
                .allMatch(move -> move.action() == Kind.OTHER
                        ? !move.words().isBlank()
                        : move.on(view).isPresent());
        return sound
                ? Optional.empty()
                : Optional.of("TAP and LONG_TAP need a listed control's number, TYPE a field's, and OTHER a value.");
    }
}
