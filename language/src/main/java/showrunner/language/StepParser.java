package showrunner.language;

import java.util.List;
import showrunner.language.actions.ActionReader;

/** Finds the actions in a step. Thread-safe; making one loads its word lists, so share it. */
public final class StepParser {
    private final ActionReader reader;

    /** The embedder is used only to class verbs that no list has. */
    public StepParser(Embedder embedder) {
        reader = new ActionReader(embedder);
    }

    /** The actions in the order they happen; none for a sentence that asks for none. Never refuses a text. */
    public List<StepAction> parse(String step) {
        return reader.read(step, true);
    }

    /** The orders in the step for which {@link #parse} gives no action, as they are written. */
    public List<String> unread(String step) {
        return reader.unread(step);
    }

    /** As {@link #parse}, but words such as "text size" and "dark mode" are taken for controls of the app. */
    public List<StepAction> parseInApp(String step) {
        return reader.read(step, false);
    }
}
