package showrunner.language.syntax;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import showrunner.language.words.WordList;

/** The words that the grammar knows. */
public final class Lexicon {
    private final Verbs verbs = new Verbs();
    private final Map<String, Set<String>> sets = new HashMap<>();

    /** The first words of the entries that have several. */
    private final Set<String> openers = new HashSet<>();

    public Lexicon() {
        WordList lists = new WordList(Lexicon.class, "words.txt");
        lists.names().forEach(name -> sets.put(name, new HashSet<>(lists.list(name))));
        sets.values().stream()
                .flatMap(Set::stream)
                .filter(entry -> entry.contains(" "))
                .forEach(entry -> openers.add(entry.substring(0, entry.indexOf(' '))));
    }

    public Verbs verbs() {
        return verbs;
    }

    /** A list of {@code words.txt}. */
    public Set<String> set(String name) {
        return Objects.requireNonNull(sets.get(name), name);
    }

    public boolean is(String list, String word) {
        return set(list).contains(word);
    }

    /** How many tokens the list's longest entry covers at this position; 0 if none is there. */
    public int lengthAt(String list, Phrase phrase, int start) {
        int found = 0;
        String words = phrase.word(start);
        if (!openers.contains(words)) {
            return is(list, words) ? 1 : 0;
        }
        for (int length = 1; length <= 4 && start + length <= phrase.size(); length++) {
            found = is(list, words) ? length : found;
            words += " " + phrase.word(start + length);
        }
        return found;
    }

    /** The phrase without the list's entries at its start. */
    public Phrase after(String list, Phrase phrase) {
        int at = 0;
        for (int length = lengthAt(list, phrase, 0); length > 0; length = lengthAt(list, phrase, at)) {
            at += length;
        }
        return phrase.from(at);
    }

    /** The phrase without the list's entries at its end. */
    public Phrase before(String list, Phrase phrase) {
        Phrase rest = phrase;
        while (true) {
            Phrase whole = rest;
            int start = whole.find(at -> whole.size() - at <= 4 && lengthAt(list, whole, at) == whole.size() - at);
            if (start == whole.size()) {
                return whole;
            }
            rest = whole.upTo(start);
        }
    }

    /** The phrase without "again", "quickly" and the like at its end. With a capital they are part of a label. */
    public Phrase withoutAdverbs(Phrase phrase) {
        return phrase.isLabel(phrase.size() - 1) ? phrase : before("trailing", phrase);
    }

    /** Where the phrase's own finite verb stands ("is", "crashes"), or its size. One in a relative clause is not its own. */
    public int finiteVerb(Phrase phrase) {
        int finite = phrase.find(at -> is("finite", phrase.word(at)) && !is("determiner", phrase.word(at - 1)));
        boolean relative = phrase.upTo(finite).from(1).has(set("relative"));
        return relative ? phrase.size() : finite;
    }
}
