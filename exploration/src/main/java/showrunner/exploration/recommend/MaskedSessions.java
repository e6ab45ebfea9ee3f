package showrunner.exploration.recommend;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.device.ActionKind;
import showrunner.language.English;
import showrunner.language.StepAction;
import showrunner.language.StepParser;
import showrunner.language.Vocabulary;
import showrunner.language.Words;

/** Recorded sessions in which what people typed is a secret, named after its field, unless the field is plainly harmless. */
public final class MaskedSessions {
    /** Masking a shorter text would hide parts of every screen. */
    private static final int SHORTEST = 4;

    private final StepParser parser;
    private final Map<String, String> secrets;
    private final List<List<String>> sessions;

    /** @param listed the user's own secrets by name, which are secret in any field */
    public MaskedSessions(List<List<String>> recorded, Map<String, String> listed, StepParser parser) {
        this.parser = parser;
        this.secrets = new HashMap<>(listed);
        Map<String, String> masked = new HashMap<>();
        this.sessions = recorded.stream()
                .map(session -> session.stream()
                        .map(step -> masked.computeIfAbsent(step, this::mask))
                        .toList())
                .toList();
    }

    /** What stands for the text of that field. */
    public static String placeholder(String field) {
        return "${" + name(field) + "}";
    }

    public List<List<String>> sessions() {
        return sessions;
    }

    /** The listed ones, and the first text of each field, which is the one that is typed again. */
    public Map<String, String> secrets() {
        return secrets;
    }

    private static String name(String field) {
        String words = Words.plain(field);
        return "SESSION_"
                + (words.matches("[a-z0-9 ]+")
                        ? words.replace(' ', '_').toUpperCase(Locale.ROOT)
                        : Integer.toUnsignedString(words.hashCode()));
    }

    private String mask(String step) {
        List<StepAction> actions = step.matches("\\w+") ? List.of() : parser.parse(step);
        String masked = step;
        for (StepAction action : actions) {
            String value = action.value();
            if (action.verb() == ActionKind.INPUT
                    && value != null
                    && step.contains(value)
                    && isSecret(value, action.target())) {
                secrets.putIfAbsent(name(action.target()), value);
                String written = masked.contains('"' + value + '"') ? '"' + value + '"' : value;
                masked = masked.replaceFirst(
                        Pattern.quote(written),
                        Matcher.quoteReplacement(written.replace(value, placeholder(action.target()))));
            }
        }
        // What a step in another language quotes may have been typed.
        boolean unread = actions.isEmpty() || !English.reads(Words.unquoted(step));
        for (MatchResult quotation : unread ? Words.quotations(step) : List.<MatchResult>of()) {
            masked = masked.replace(quotation.group(), "\"…\"");
        }
        return masked;
    }

    private boolean isSecret(String value, String field) {
        return !value.isBlank()
                && Words.placeholders(value).isEmpty()
                && (Vocabulary.CONFIDENTIAL.occursIn(field)
                        || secrets.containsValue(value)
                        || (value.length() >= SHORTEST && !Vocabulary.PUBLIC_FIELD.ends(field)));
    }
}
