package showrunner.language;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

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
        try (InputStream in = English.class.getResourceAsStream("/all-minilm-l6-v2-q-tokenizer.json")) {
            Set<String> words = new HashSet<>();
            new ObjectMapper().readTree(in).at("/model/vocab").fieldNames().forEachRemaining(words::add);
            words.removeIf(word -> !word.matches("[a-z]+"));
            words.addAll(Vocabulary.allWords());
            return words;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
