package showrunner.language.actions;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.language.words.WordList;

/** Gives the literal text for a described one: "a space", "an 11-digit number", "a number larger than 100". */
final class DescribedValues {
    private static final Pattern LENGTH = Pattern.compile(
            "(more than |over |longer than |greater than )?\\b(\\w+)(\\+| or more)?[- ](digit|char|character|letter|space|word|line)s?\\b");
    private static final Pattern BOUND = Pattern.compile(
            "(?:(larger|greater|bigger|higher|more) than|(above|over|exceeding)|(?:smaller|less|lower) than|below|under) (-?\\d{1,30}|(?:integer|int|long)\\.max(?:_value)?)(?!\\S)");
    private static final int LONGEST = 10_000;
    private static final int LONG_TEXT = 300;

    private final WordList lists = new WordList(DescribedValues.class, "values.txt");
    private final Map<String, Pattern> descriptions = new LinkedHashMap<>();

    DescribedValues() {
        lists.names().forEach(name -> descriptions.put(name, lists.pattern(name)));
    }

    /** The description is in lower case. */
    Optional<String> literal(String description) {
        Matcher length = LENGTH.matcher(description);
        if (length.find() && Counts.number(length.group(2)).isPresent()) {
            int count = Counts.number(length.group(2)).getAsInt() + (length.group(1) == null ? 0 : 1);
            return Optional.of(ofLength(Math.min(count, LONGEST), length.group(4)));
        }
        Matcher bound = BOUND.matcher(description);
        if (bound.find()) {
            boolean above = bound.group(1) != null || bound.group(2) != null;
            return Optional.of(limit(bound.group(3))
                    .add(BigInteger.valueOf(above ? 1 : -1))
                    .toString());
        }
        return descriptions.entrySet().stream()
                .filter(entry -> entry.getValue().matcher(description).find())
                .findFirst()
                .map(entry -> named(entry.getKey()));
    }

    private static String named(String name) {
        return switch (name) {
            case "EMPTY" -> "";
            case "SPACE" -> " ";
            case "SPACES" -> "   ";
            case "NEWLINE" -> "\n";
            case "COLON" -> ":";
            case "HASH" -> "#";
            case "LONG" -> ofLength(LONG_TEXT, "character");
            default -> name;
        };
    }

    private static String ofLength(int count, String unit) {
        return switch (unit) {
            case "digit" -> "1234567890".repeat(count / 10 + 1).substring(0, count);
            case "space" -> " ".repeat(count);
            case "word" -> "word ".repeat(count).strip();
            case "line" -> "line\n".repeat(count).strip();
            default -> "abcdefghij".repeat(count / 10 + 1).substring(0, count);
        };
    }

    private static BigInteger limit(String written) {
        if (written.contains("max")) {
            return BigInteger.valueOf(written.startsWith("long") ? Long.MAX_VALUE : Integer.MAX_VALUE);
        }
        return new BigInteger(written);
    }
}
