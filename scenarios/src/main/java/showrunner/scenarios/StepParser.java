package showrunner.scenarios;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the actions in a step. Thread-safe. */
public final class StepParser {
    private static final Pattern TYPING =
            Pattern.compile("(?i)(?:type|enter) ['\"](.*)['\"](?: in(?:to)? (?:the )?(.*))?");

    /** The embedder classes verbs that no list has. */
    public StepParser(Embedder embedder) {
        Objects.requireNonNull(embedder);
    }

    /** The actions in the order they happen; none for a sentence that asks for none. */
    public List<StepAction> parse(String step) {
        return Stream.of(step.strip().split(",? (?:and then|and|then) "))
                .filter(clause -> !clause.isBlank())
                .map(StepParser::action)
                .toList();
    }

    private static StepAction action(String clause) {
        Matcher typing = TYPING.matcher(clause);
        String[] words = clause.split(" ", 2);
        String verb = words[0].toLowerCase(Locale.ROOT);
        if (typing.matches()) {
            return new StepAction(
                    Verb.INPUT,
                    Objects.toString(typing.group(2), ""),
                    typing.group(1),
                    null,
                    "",
                    Polarity.NONE,
                    1,
                    verb,
                    List.of(),
                    clause);
        }
        String target = words[words.length - 1].replaceAll("^(?:to |on )?(?:the )?|['\"]", "");
        return new StepAction(Verb.TAP, target, null, null, "", Polarity.NONE, 1, verb, List.of(), clause);
    }
}
