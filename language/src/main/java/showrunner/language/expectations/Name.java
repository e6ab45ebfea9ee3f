package showrunner.language.expectations;

/**
 * What a statement is about: a text, a control, or a part of the screen.
 *
 * @param words empty for a part of the screen that is named by its kind alone, as in "the list"
 * @param quoted whether the words are the app's own. Bare words may only describe the thing, so that not finding them
 *     proves nothing.
 */
public record Name(String words, boolean quoted, Kind kind) {
    static final Name SCREEN = new Name("", false, Kind.SCREEN);
    static final Name LIST = new Name("", false, Kind.LIST);

    /** The noun that goes with the name, as in "the Price field". */
    public enum Kind {
        ANY,
        SCREEN,
        LIST,
        DIALOG,
        TITLE,
        MESSAGE,
        ROW,
        FIELD,
        BUTTON,
        TOGGLE,
        TAB
    }
}
