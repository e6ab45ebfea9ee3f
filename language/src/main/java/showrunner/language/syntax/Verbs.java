package showrunner.language.syntax;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import showrunner.language.words.Spelling;
import showrunner.language.words.WordList;

/** The listed verbs, in all their forms. */
public final class Verbs {
    public enum Form {
        BASE,
        THIRD_PERSON,
        PAST,
        GERUND
    }

    /** A verb as it stands in a text, over {@code length} tokens. */
    public record Use(String lemma, VerbKind kind, Form form, int length) {}

    private static final int LONGEST = 3;

    private final WordList lists = new WordList(Verbs.class, "verbs.txt");
    private final Map<String, List<String>> irregular = new HashMap<>();
    private final Map<String, Use> forms = new HashMap<>();
    private final Set<String> openers = new HashSet<>();
    private final List<String> forgiven = lists.list("often-misspelt");

    Verbs() {
        lists.list("irregular").stream()
                .map(entry -> List.of(entry.split(" ")))
                .forEach(words -> irregular.put(words.get(0), words.subList(1, words.size())));
        for (VerbKind kind : EnumSet.complementOf(EnumSet.of(VerbKind.UNKNOWN))) {
            lemmas(kind).forEach(lemma -> add(lemma, kind));
        }
        forms.keySet().stream()
                .filter(form -> form.contains(" "))
                .forEach(form -> openers.add(form.substring(0, form.indexOf(' '))));
    }

    public List<String> lemmas(VerbKind kind) {
        return lists.list(kind.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    /** The longest verb that starts at this position. Of "tap/click" it is the first. */
    public Optional<Use> at(Phrase phrase, int start) {
        String first = phrase.word(start);
        boolean mayGoOn =
                openers.contains(first) || first.contains("-") || first.startsWith("re") || first.startsWith("un");
        for (int length = Math.min(mayGoOn ? LONGEST : 1, phrase.size() - start); length > 0; length--) {
            String words = phrase.word(start);
            for (int i = 1; i < length; i++) {
                words += " " + phrase.word(start + i);
            }
            Use use = lookUp(words.replace('-', ' ').replace("+", " and ").replace("&", "and"));
            if (use != null) {
                return Optional.of(new Use(use.lemma(), use.kind(), use.form(), length));
            }
        }
        return Optional.empty();
    }

    /** The common verb that this word misspells. */
    Optional<Use> misspelt(String word) {
        return forgiven.stream()
                .filter(lemma -> Spelling.isSlip(lemma, word))
                .findFirst()
                .map(forms::get);
    }

    private @Nullable Use lookUp(String words) {
        Use use = forms.get(words);
        if (use == null && words.indexOf('/') > 0 && words.indexOf(' ') < 0) {
            return forms.get(words.substring(0, words.indexOf('/')));
        }
        if (use == null && words.length() > 4 && (words.startsWith("re") || words.startsWith("un"))) {
            Use plain = forms.get(words.substring(2).strip());
            boolean undoes = words.startsWith("un");
            return plain == null || !undoes ? plain : new Use("un" + plain.lemma(), VerbKind.COMMAND, plain.form(), 1);
        }
        return use;
    }

    /** Any word of a verb may take the ending: "turned on", "long pressed". */
    private void add(String lemma, VerbKind kind) {
        forms.put(lemma, new Use(lemma, kind, Form.BASE, 1));
        String[] words = lemma.split(" ");
        for (int i = 0; i < words.length; i++) {
            for (Form form : Form.values()) {
                for (String inflected : inflections(words[i], form)) {
                    String[] changed = words.clone();
                    changed[i] = inflected;
                    forms.putIfAbsent(String.join(" ", changed), new Use(lemma, kind, form, 1));
                }
            }
        }
    }

    /** Gives some forms that do not exist. They do no harm, and they cover common misspellings. */
    private List<String> inflections(String word, Form form) {
        String doubled = word + word.charAt(word.length() - 1);
        String shortened = word.substring(0, word.length() - 1);
        boolean endsInE = word.endsWith("e");
        return switch (form) {
            case BASE -> List.of();
            case THIRD_PERSON -> List.of(word + "s", word + "es", shortened + "ies");
            case PAST ->
                irregular.getOrDefault(word, List.of(word + (endsInE ? "d" : "ed"), doubled + "ed", shortened + "ied"));
            case GERUND -> List.of(word + "ing", (endsInE ? shortened : doubled) + "ing");
        };
    }
}
