package showrunner.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;

/** Families of words that mean one thing on a control. The words are in vocabulary.properties. */
public enum Vocabulary {
    ADD,
    COMMIT,
    AGREE,
    DECLINE,
    REMOVE,
    UNDO,
    IDLE,
    MENU,
    DRAWER,
    UP,
    LOADING,
    REFUSAL,
    LEAVING,
    PERMISSION,
    DOING,
    RISKY,
    ONWARD,
    COSTLY,
    DESTRUCTIVE,
    QUITTING,
    ELSEWHERE,
    TOUCHING,
    GOING,
    CONFIRMING,
    SEARCHING,

    LOOKING,
    CLAIMING,
    PRONOUN,
    CONTAINER,
    FIELD,
    END,
    ORIENTATION,
    SAVING,
    CLOSING,
    OVERLAY,
    PREVIOUS,
    FIRST_SCREEN,
    DEVICE,
    ICON,
    HIGHEST,
    LOWEST;

    private final List<String> phrases = load(name().toLowerCase(Locale.ROOT));

    /** Whether the text is one of the phrases and no more. */
    public boolean is(String text) {
        return phrases.contains(Words.plain(text));
    }

    public boolean begins(String text) {
        String words = Words.plain(text) + " ";
        return phrases.stream().anyMatch(phrase -> words.startsWith(phrase + " "));
    }

    public boolean occursIn(String text) {
        String words = " " + Words.plain(text) + " ";
        return phrases.stream().anyMatch(phrase -> words.contains(" " + phrase + " "));
    }

    /** Every word of every family. */
    static List<String> allWords() {
        return Arrays.stream(values())
                .flatMap(family -> family.phrases.stream())
                .flatMap(phrase -> Arrays.stream(phrase.split(" ")))
                .toList();
    }

    private static List<String> load(String key) {
        var lists = new Properties();
        try (InputStream in = Vocabulary.class.getResourceAsStream("vocabulary.properties")) {
            lists.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Arrays.stream(Objects.requireNonNull(lists.getProperty(key), key).split(","))
                .map(String::strip)
                .toList();
    }
}
