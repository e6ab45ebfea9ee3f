package showrunner.reproduction;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import java.util.Locale;
import showrunner.device.Action;
import showrunner.device.ControlRef;
import showrunner.device.Direction;
import showrunner.reports.evidence.Move;

/** The actions of a reproduction, as {@code --json} prints them. */
public final class ActionJson {
    private ActionJson() {}

    public static ArrayNode of(List<Move> moves) {
        ArrayNode actions = JsonNodeFactory.instance.arrayNode();
        for (Move move : moves) {
            Action action = move.action();
            ControlRef control = move.control();
            Direction direction = action.direction();
            actions.addObject()
                    .put("action", action.kind().word())
                    .put("target", control == null ? null : control.label().isBlank() ? control.id() : control.label())
                    .put("value", action.value())
                    .put(
                            "direction",
                            direction == null ? null : direction.name().toLowerCase(Locale.ROOT))
                    .put("text", move.sentence());
        }
        return actions;
    }
}
