package showrunner.execution;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.language.Words;
import showrunner.trace.ActionContext;

/** The values behind ${NAME}. Moves and journals hold the name; only the device gets the value. */
public final class Secrets {
    public static final Secrets NONE = new Secrets(Map.of());

    private final Map<String, String> values;

    public Secrets(Map<String, String> values) {
        this.values = Map.copyOf(values);
    }

    /** The names in the text that will be typed as they are written, which its author may not have meant. */
    public List<String> unlistedIn(String text) {
        return Words.placeholders(text).stream().filter(name -> !has(name)).toList();
    }

    private boolean has(String name) {
        return values.containsKey(name);
    }

    public Collection<String> values() {
        return values.values();
    }

    Action reveal(Action action, ActionContext context) throws Refusal {
        String text = action.value();
        if (action.kind() != ActionKind.INPUT
                || text == null
                || Words.placeholders(text).stream().noneMatch(this::has)) {
            return action;
        }
        if (!Words.placeholders(text).stream().filter(this::has).allMatch(name -> mayType(name, context))) {
            throw new Refusal("a secret is typed only where the scenario's own step names it", true);
        }
        return Action.input(action.at(), Words.filledIn(text, values));
    }

    /** A move that is made again holds a secret's name only if its own step did. */
    private static boolean mayType(String name, ActionContext context) {
        return context.has(ActionContext.Flag.REPLAYED)
                || Words.placeholders(context.written()).contains(name);
    }
}
