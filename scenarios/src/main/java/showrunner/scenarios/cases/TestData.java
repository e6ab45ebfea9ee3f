package showrunner.scenarios.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.scenarios.Step;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.ScriptWording;

/** Puts the values that a case lists beside its steps into the steps that type them. */
public final class TestData {
    private static final Pattern TYPING = Pattern.compile(
            "(?i)(?:I |(?:the )?user )?(?:enters?|types?|inputs?|fills?(?: in| out)?) (?:(?:the|an?|valid) )*+(.+?)(?: in(?:to)? (.+?))?[.:]?");
    private static final Pattern PAIR =
            Pattern.compile("[*_]*+(\\p{L}[\\p{L}\\d -]{0,30}?)[*_]*+ ?[:=](?!//)[*_]*+ *+(.++)");
    private static final Pattern NEXT_PAIR = Pattern.compile("[,;] ++(?=\\p{L}[\\p{L} ]{0,30}[:=] )");

    /** "A valid address" tells what to type, and is not the text itself. */
    private static final Pattern DESCRIBED = Pattern.compile(
            "(?i)^(?:an?|any|(?:in)?valid|(?:in)?correct|wrong|random|existing|registered|same|some|long|short|new) |^\\W?(?:empty|blank)\\W?$|^[^\"“].* (?:and|or|with|characters|chars)\\b");

    private static final Pattern SEVERAL = Pattern.compile("(?i),| and | then ");
    private static final Pattern QUOTED = Pattern.compile("[\"“`'](.*)[\"”`']");

    private TestData() {}

    public static boolean types(String step) {
        return TYPING.matcher(step).matches();
    }

    public static String typing(String field, String value) {
        return "Enter " + quoted(value) + " in " + field;
    }

    /** "Name: Ann" as the step that types it. */
    public static Optional<String> typing(String pair) {
        Matcher found = PAIR.matcher(pair);
        return found.matches() ? Optional.of(typing(found.group(1), unquoted(found.group(2)))) : Optional.empty();
    }

    public static String quoted(String value) {
        return value.contains("\"") ? "“" + value + "”" : "\"" + value + "\"";
    }

    /**
     * A value goes into the one step that plainly types it. Any other is added, as it was written, to the step that
     * names it, or else to the first that types anything.
     *
     * @return the lines that found a step
     */
    static List<Line> fill(List<Step> steps, List<Line> data) {
        List<Integer> typing = IntStream.range(0, data.isEmpty() ? 0 : steps.size())
                .filter(at -> types(steps.get(at).text()))
                .boxed()
                .toList();
        Map<Integer, List<String>> added = new TreeMap<>();
        List<Line> taken = new ArrayList<>();
        for (Line line : data) {
            List<String> items = NEXT_PAIR.splitAsStream(line.text()).toList();
            boolean alone = items.size() == 1 && data.size() == 1;
            if (items.stream()
                            .filter(item -> place(item, alone, steps, typing, added))
                            .count()
                    == items.size()) {
                taken.add(line);
            }
        }
        added.forEach((at, items) -> steps.set(
                at, steps.get(at).saying(steps.get(at).text() + " (test data: " + String.join("; ", items) + ")")));
        return taken;
    }

    private static boolean place(
            String item, boolean alone, List<Step> steps, List<Integer> typing, Map<Integer, List<String>> added) {
        Matcher pair = PAIR.matcher(item);
        boolean named = pair.matches();
        String written = (named ? pair.group(2) : item).strip();
        String value = unquoted(written);
        if (steps.stream().anyMatch(step -> mentions(step.text(), value))) {
            return true;
        }
        List<Integer> naming = IntStream.range(0, steps.size())
                .filter(at -> named && mentions(steps.get(at).text(), pair.group(1)))
                .boxed()
                .toList();
        List<Integer> takers = typing.stream()
                .filter(at -> naming.contains(at) || (!named && alone))
                .toList();
        if (takers.size() == 1 && !DESCRIBED.matcher(written).find() && put(value, steps, takers.get(0))) {
            return true;
        }
        Optional<Integer> at = Stream.of(takers, naming, typing, steps.size() == 1 ? List.of(0) : List.<Integer>of())
                .flatMap(List::stream)
                .findFirst();
        at.ifPresent(
                step -> added.computeIfAbsent(step, none -> new ArrayList<>()).add(item));
        return at.isPresent();
    }

    /** "Enter the name" with the value to type; empty if the step types nothing, several things, or its own text. */
    public static Optional<String> withValue(String step, String value) {
        Matcher typing = TYPING.matcher(step);
        if (!typing.matches()
                || ScriptWording.quotes(typing.group(1))
                || SEVERAL.matcher(step).find()) {
            return Optional.empty();
        }
        String field = typing.group(typing.group(2) == null ? 1 : 2);
        return Optional.of(
                field.matches("(?i)(?:this|following)\\b.*") ? "Enter " + quoted(value) : typing(field, value));
    }

    private static boolean put(String value, List<Step> steps, int at) {
        Optional<String> typed = withValue(steps.get(at).text(), value);
        typed.ifPresent(text -> steps.set(at, steps.get(at).saying(text)));
        return typed.isPresent();
    }

    private static boolean mentions(String step, String name) {
        return step.toLowerCase(Locale.ROOT).contains(name.strip().toLowerCase(Locale.ROOT))
                && Pattern.compile("(?iu)(?<!\\w)" + Pattern.quote(name.strip()) + "(?!\\w)")
                        .matcher(step)
                        .find();
    }

    private static String unquoted(String value) {
        Matcher quoted = QUOTED.matcher(value.strip());
        return quoted.matches() ? quoted.group(1) : value.strip();
    }
}
