package showrunner.language;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Pattern;
import showrunner.text.Resource;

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
    LOWEST,
    ALL,
    TAB,
    PLUS,
    ROW,
    ACCEPTING,
    GRANTING,
    DENYING,
    ACCESS,
    PROMPTING,
    ADDING,
    PUBLIC_FIELD,
    CONFIDENTIAL,
    SLIDER,
    TOGGLE,
    BIN,
    FOLDING,
    WRITING,
    ENTERED,
    ASSERTING;

    private static final Pattern ICONS = Pattern.compile("[\\p{So}\\uFE0E\\uFE0F]");

    private final List<String> phrases = load(name().toLowerCase(Locale.ROOT));

    /** Whether the text is one of the phrases and no more. */
    public boolean is(String text) {
        return phrases.contains(withoutIcons(text));
    }

    public boolean begins(String text) {
        String words = withoutIcons(text) + " ";
        return phrases.stream().anyMatch(phrase -> words.startsWith(phrase + " "));
    }

    public boolean occursIn(String text) {
        String words = " " + withoutIcons(text) + " ";
        return phrases.stream().anyMatch(phrase -> words.contains(" " + phrase + " "));
    }

    public boolean ends(String text) {
        String words = " " + Words.plain(text);
        return phrases.stream().anyMatch(phrase -> words.endsWith(" " + phrase));
    }

    /** Whether the text has words, and each is of the family. */
    public boolean covers(String text) {
        return Arrays.stream(Words.plain(text).split(" ")).allMatch(phrases::contains);
    }

    /** The plain words of the text that follow the longest phrase it begins with; all of them if there is none. */
    public String after(String text) {
        String words = Words.plain(text);
        return words.substring(phrases.stream()
                .filter(phrase -> words.startsWith(phrase + " "))
                .mapToInt(phrase -> phrase.length() + 1)
                .max()
                .orElse(0));
    }

    /** Every word of every family. */
    static List<String> allWords() {
        return Arrays.stream(values())
                .flatMap(family -> family.phrases.stream())
                .flatMap(phrase -> Arrays.stream(phrase.split(" ")))
                .toList();
    }

    /** An emoji beside a label's words only adorns them. Alone, as a tick is, it is the label. */
    public static String withoutIcons(String text) {
        String words = Words.plain(ICONS.matcher(text).replaceAll(" "));
        return words.isEmpty() ? Words.plain(text) : words;
    }

    private static List<String> load(String key) {
        Properties lists = Resource.properties(Vocabulary.class, "vocabulary.properties");
        return Arrays.stream(Objects.requireNonNull(lists.getProperty(key), key).split(","))
                .map(String::strip)
                .toList();
    }
}
