package showrunner.language.syntax;

import java.util.List;

/** How a clause is joined to the one before it. */
public enum Link {
    START(List.of()),
    COMMA(List.of(",", ":", "-", "/")),
    AND(List.of("and", "&", "but", "so", "plus")),
    THEN(List.of("then", "followed by", "after that", "after which", "afterwards")),
    ARROW(List.of(Token.ARROW)),
    OR(List.of("or", "alternatively", "otherwise", "and/or")),
    /** It happens before the clause that it hangs on. */
    AFTER(List.of(
            "after",
            "when",
            "whenever",
            "once",
            "while",
            "whilst",
            "if",
            "upon",
            "on",
            "as soon as",
            "every time",
            "each time")),
    BEFORE(List.of("before", "prior to")),
    /** It is how the clause before is done. */
    BY(List.of("by")),
    /** It is a purpose, a reason or something left undone, and so no action. */
    ASIDE(List.of(
            "to",
            "in order to",
            "so that",
            "so you can",
            "so i can",
            "so as to",
            "because",
            "since",
            "without",
            "instead of",
            "rather than",
            "unless",
            "although",
            "even though",
            "even if",
            "regardless"));

    private final List<String> words;

    Link(List<String> words) {
        this.words = words;
    }

    List<String> words() {
        return words;
    }

    public boolean isSubordinate() {
        return this == AFTER || this == BEFORE || this == BY || this == ASIDE;
    }
}
