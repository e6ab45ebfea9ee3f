package showrunner.scenarios.cases;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import showrunner.language.words.Cues;
import showrunner.language.words.Spelling;
import showrunner.language.words.WordList;

/** Knows the names of a test case's fields. Thread-safe. */
public final class CaseVocabulary {
    /** @param rank of two names for one field, the lower is the more exact */
    public record Name(CaseField field, int rank) {}

    private static final int LONGEST = 70;
    private static final Pattern BRACKETS = Pattern.compile("\\([^()]*+\\)");
    private static final Pattern PREFIX = Pattern.compile("^(?:testcase|testing|test|case)");
    private static final List<String> OFTEN_MISSPELT =
            List.of("expected", "expectedresult", "precondition", "actualresult", "prerequisite");

    private final Map<String, Name> names = new HashMap<>();

    public CaseVocabulary() {
        WordList lists = new WordList(CaseVocabulary.class, "fields.txt");
        for (String list : lists.names()) {
            CaseField field = CaseField.valueOf(list.toUpperCase(Locale.ROOT));
            lists.list(list).forEach(name -> names.putIfAbsent(key(name), new Name(field, names.size())));
        }
    }

    public Optional<Name> name(String label) {
        if (label.length() > LONGEST) {
            return Optional.empty();
        }
        String whole = key(label.replace("(s)", "").replace("#", " no ").replace("№", " no "));
        String bare = key(BRACKETS.matcher(label).replaceAll(""));
        return known(whole)
                .or(() -> known(bare))
                .or(() -> known(PREFIX.matcher(bare).replaceFirst("")))
                .or(() -> OFTEN_MISSPELT.stream()
                        .filter(right -> Spelling.isSlip(right, bare))
                        .findFirst()
                        .flatMap(this::known));
    }

    public Optional<CaseField> field(String label) {
        return name(label).map(Name::field);
    }

    private Optional<Name> known(String key) {
        return Optional.ofNullable(names.get(key));
    }

    /** The same for every spelling of a name. */
    public static String key(String label) {
        return Cues.words(label).stream()
                .map(word -> word.length() > 2 && word.endsWith("s") ? word.substring(0, word.length() - 1) : word)
                .collect(Collectors.joining());
    }
}
