package showrunner.language;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import showrunner.language.embedding.WordPieces;

/** Tells English from other languages, by the whole words that the bundled embedder knows. */
public final class English {
    private static final Pattern WORD = Pattern.compile("\\p{L}{2,}");
    private static final Pattern ENDING = Pattern.compile("(?:s|es|ed|ing)$");
    private static final double MOST_WORDS = 0.7;
    private static final Set<String> WORDS = load();

    private English() {}

    /** Whether most of the text's words are English. Names and other languages may be among them. */
    public static boolean reads(String text) {
        List<String> words = WORD.matcher(Words.plain(text))
                .results()
                .map(found -> found.group())
                .toList();
        return words.stream().filter(English::knows).count() >= MOST_WORDS * words.size();
    }

    private static boolean knows(String word) {
        return WORDS.contains(word) || WORDS.contains(ENDING.matcher(word).replaceFirst(""));
    }

    private static Set<String> load() {
        try {
            Set<String> words = new HashSet<>(WordPieces.vocabulary().keySet());
            words.removeIf(word -> !word.matches("[a-z]+"));
            words.addAll(Vocabulary.allWords());
            return words;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
