package showrunner.language.expectations;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.language.expectations.Name.Kind;

/** Reads the names and numbers in a clause that the grammar has matched. */
final class NameReader {
    private static final Pattern QUOTE = Grammar.compile("(?<before>.*?) ?§(?<index>\\d+) ?(?<after>.*)");
    private static final Pattern BARE = Grammar.compile("(?:(?<words>.+?) )??(?<noun><kind>)");
    private static final Pattern JOINT = Pattern.compile("(?i),? (?:and|or|nor) |, ");
    private static final List<String> NUMBERS =
            List.of("zero one two three four five six seven eight nine ten eleven twelve".split(" "));
    private static final Map<Kind, Pattern> KINDS = new EnumMap<>(Kind.class);

    static {
        Arrays.stream(Kind.values())
                .filter(kind -> kind != Kind.ANY)
                .forEach(kind ->
                        KINDS.put(kind, Grammar.compile("<" + kind.name().toLowerCase(Locale.ROOT) + ">")));
    }

    private final List<String> quotations;

    NameReader(List<String> quotations) {
        this.quotations = quotations;
    }

    Name name(String phrase) {
        String words = phrase.replaceFirst("(?i)^(?:the|an?) ", "");
        Matcher quote = QUOTE.matcher(words);
        if (quote.matches()) {
            String noun =
                    quote.group("before").replaceFirst("(?i) (?:of|for|named|called|with)$", "") + quote.group("after");
            return new Name(quotations.get(Integer.parseInt(quote.group("index"))), true, kind(noun));
        }
        Matcher bare = BARE.matcher(words);
        // With no article, "Title" and "Message" are labels.
        if (!bare.matches() || (bare.group("words") == null && (words.equals(phrase) || kind(words) == Kind.ANY))) {
            return new Name(words, false, Kind.ANY);
        }
        return new Name(bare.group("words") == null ? "" : bare.group("words"), false, kind(bare.group("noun")));
    }

    List<Name> names(String phrase) {
        return JOINT.splitAsStream(phrase).map(this::name).toList();
    }

    /** Quotations, and numbers with their units. */
    List<Name> literals(String phrase) {
        return JOINT.splitAsStream(phrase)
                .map(part -> part.replaceFirst("(?i)^the (?:text|value) ", ""))
                .map(part -> part.startsWith("§") ? name(part) : new Name(part, false, Kind.ANY))
                .toList();
    }

    static Statement.Range range(String phrase) {
        String words = phrase.toLowerCase(Locale.ROOT)
                .replaceFirst("^no$", "0")
                .replaceFirst("once$", "1")
                .replaceFirst("twice$", "2")
                .replaceFirst(" times?$", "");
        String last = words.substring(words.lastIndexOf(' ') + 1);
        int count = NUMBERS.contains(last) ? NUMBERS.indexOf(last) : Integer.parseInt(last);
        return switch (words.substring(0, words.length() - last.length()).strip()) {
            case "at least" -> new Statement.Range(count, Integer.MAX_VALUE);
            case "more than" -> new Statement.Range(count + 1, Integer.MAX_VALUE);
            case "at most" -> new Statement.Range(0, count);
            case "fewer than", "less than" -> new Statement.Range(0, count - 1);
            default -> new Statement.Range(count, count);
        };
    }

    private static Kind kind(String noun) {
        return KINDS.entrySet().stream()
                .filter(entry -> entry.getValue().matcher(noun).matches())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Kind.ANY);
    }
}
