package showrunner.checks;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.language.Words;

/** What stays the same in an exception's text, from whichever button or screen it was reached. */
public final class ErrorText {
    private static final Pattern EXCEPTION = Pattern.compile("\\b[A-Z]\\w{0,60}(?:Exception|Error)\\b");
    private static final Pattern CULPRIT = Pattern.compile("SQL\\w*Exception: .*?("
            + "no such (?:table|column|function|index): [\\w.]+|table \\w+ (?:has no column named \\w+|already exists)"
            + "|(?:duplicate|ambiguous) column name: [\\w.]+|[A-Z ]+ constraint failed: [\\w.]+)"
            + "|(?:NoSuchMethod|NoSuchField|NoClassDefFound)Error: (.+?)(?: in class .*| \\(declaration .*|$)");

    private ErrorText() {}

    /** The table, column, class or method that the message blames, which is the cause whoever stumbled on it. */
    public static Optional<String> culprit(String text) {
        Matcher found = CULPRIT.matcher(text);
        return found.find()
                ? Optional.of((found.group(1) == null ? found.group(2) : found.group(1)).strip())
                : Optional.empty();
    }

    /**
     * The exception and its message, without values. Empty if the text names no exception.
     *
     * @param typed what the user has typed, which a message may repeat
     */
    public static Optional<String> signature(String text, List<String> typed) {
        Matcher found = EXCEPTION.matcher(text);
        if (!found.find()) {
            return Optional.empty();
        }
        String message = text.substring(found.end()).lines().findFirst().orElse("");
        for (String value : typed) {
            message =
                    value.isBlank() ? message : message.replaceAll("(?<!\\w)" + Pattern.quote(value) + "(?!\\w)", " ");
        }
        String bare = Words.plain(message.replaceAll("\"[^\"]*\"|\\S+://\\S+|(?<!\\w)/\\S+|@\\p{XDigit}+|\\d+", " "));
        return Optional.of(culprit(text).orElse(found.group() + " " + bare));
    }
}
