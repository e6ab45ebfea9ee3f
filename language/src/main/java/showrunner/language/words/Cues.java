package showrunner.language.words;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds listed phrases among a sentence's words, in one pass however long the lists are. Thread-safe. */
public final class Cues {
    /** A phrase of the list with this name, at this position among the words. */
    public record Cue(String list, int start, int length) {}

    private record Entry(String list, List<String> words) {}

    private final Map<String, List<Entry>> byFirstWord = new HashMap<>();

    /** In an entry, the words {@code ^} and {@code $} stand for the sentence's start and end. */
    public Cues(WordList lists, Collection<String> names) {
        for (String name : names) {
            for (String phrase : lists.list(name)) {
                List<String> words = List.of(phrase.split(" "));
                byFirstWord
                        .computeIfAbsent(
                                words.get(0).equals("^") ? "^" + words.get(1) : words.get(0),
                                first -> new ArrayList<>())
                        .add(new Entry(name, words));
            }
        }
    }

    /** Every phrase found, from left to right. */
    public List<Cue> in(List<String> words) {
        List<String> bounded = new ArrayList<>(words);
        bounded.add(0, "^");
        bounded.add("$");
        List<Cue> found = new ArrayList<>();
        for (int at = 0; at < bounded.size(); at++) {
            for (Entry entry : byFirstWord.getOrDefault(at == 0 ? "^" + bounded.get(1) : bounded.get(at), List.of())) {
                int end = at + entry.words().size();
                if (end <= bounded.size() && standsAt(entry.words(), bounded, at)) {
                    found.add(new Cue(entry.list(), Math.max(0, at - 1), end - at));
                }
            }
        }
        return found;
    }

    private static boolean standsAt(List<String> phrase, List<String> words, int start) {
        for (int at = 1; at < phrase.size(); at++) {
            if (!phrase.get(at).equals(words.get(start + at))) {
                return false;
            }
        }
        return true;
    }

    /** Runs of letters and digits in lower case, with the apostrophes inside them. */
    public static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        for (int at = 0; at <= text.length(); at++) {
            char next = at < text.length() ? text.charAt(at) : ' ';
            boolean apostrophe = "'’´`".indexOf(next) >= 0
                    && !word.isEmpty()
                    && at + 1 < text.length()
                    && Character.isLetter(text.charAt(at + 1));
            if (apostrophe || Character.isLetterOrDigit(next)) {
                word.append(apostrophe ? '\'' : Character.toLowerCase(next));
            } else if (!word.isEmpty()) {
                words.add(word.toString());
                word.setLength(0);
            }
        }
        return words;
    }
}
