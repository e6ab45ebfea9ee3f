package showrunner.device;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One thing to do on a device. Every sort is stored with the same keys, leaving out those that it does not have. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonPropertyOrder({"kind", "at", "value", "direction", "area"})
public sealed interface Action {
    /** A tap, a long tap or a double tap. */
    record Touch(ActionKind kind, Point at) implements Action {}

    /** Replaces the text of the field at the point or, with no point, of the focused one. */
    record Input(@Nullable Point at, String value) implements Action {
        @Override
        public ActionKind kind() {
            return ActionKind.INPUT;
        }
    }

    /** A scroll or a swipe, inside the area or, with none, the whole screen. */
    record Drag(
            ActionKind kind,
            @Nullable Direction direction,
            @Nullable Bounds area) implements Action {}

    /** What is done to the device as a whole: a key, a wait, a restart, a condition. */
    record Unaimed(ActionKind kind, @Nullable String value) implements Action {}

    @JsonProperty
    ActionKind kind();

    /** Where a touch or an input lands. */
    default @Nullable Point at() {
        return null;
    }

    /** The text to type, or what {@link ActionKind} says of the kind. */
    default @Nullable String value() {
        return null;
    }

    default @Nullable Direction direction() {
        return null;
    }

    default @Nullable Bounds area() {
        return null;
    }

    /**
     * The sort that the kind calls for, from those of the parts that it has.
     *
     * @throws UnsupportedActionException for a touch with no point
     */
    @JsonCreator
    static Action of(
            @JsonProperty("kind") ActionKind kind,
            @JsonProperty("at") @Nullable Point at,
            @JsonProperty("value") @Nullable String value,
            @JsonProperty("direction") @Nullable Direction direction,
            @JsonProperty("area") @Nullable Bounds area) {
        return switch (kind) {
            case TAP, LONG_TAP, DOUBLE_TAP -> {
                if (at == null) {
                    throw new UnsupportedActionException("A " + kind.word() + " needs a point to touch.");
                }
                yield new Touch(kind, at);
            }
            case INPUT -> new Input(at, value == null ? "" : value);
            case SCROLL, SWIPE -> new Drag(kind, direction, area);
            default -> new Unaimed(kind, value);
        };
    }

    static Action of(ActionKind kind) {
        return of(kind, null, null, null, null);
    }

    static Action of(ActionKind kind, String value) {
        return of(kind, null, value, null, null);
    }

    static Action touch(ActionKind kind, Point at) {
        return new Touch(kind, at);
    }

    static Action tap(Point at) {
        return touch(ActionKind.TAP, at);
    }

    static Action input(@Nullable Point at, String text) {
        return new Input(at, text);
    }

    static Action scroll(Direction direction, @Nullable Bounds area) {
        return new Drag(ActionKind.SCROLL, direction, area);
    }

    static Action swipe(Direction direction, @Nullable Bounds area) {
        return new Drag(ActionKind.SWIPE, direction, area);
    }

    static Action waitFor(Duration time) {
        return of(ActionKind.WAIT, Long.toString(time.toMillis()));
    }
}
