package showrunner.language.actions;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.language.words.WordList;

/** The patterns of {@code device.txt}. */
final class DevicePhrases {
    private final Map<String, Pattern> patterns = new HashMap<>();

    DevicePhrases() {
        WordList lists = new WordList(DevicePhrases.class, "device.txt");
        lists.names().forEach(name -> patterns.put(name, lists.pattern(name)));
    }

    /** Whether the words hold the phrase. */
    boolean has(String name, String words) {
        return matcher(name, words).find();
    }

    /** Whether the words are the phrase and no more. */
    boolean is(String name, String words) {
        return matcher(name, words).matches();
    }

    /** Where the phrase last occurs, or -1. */
    int last(String name, String words) {
        return matcher(name, words).results().mapToInt(MatchResult::start).max().orElse(-1);
    }

    private Matcher matcher(String name, String words) {
        return Objects.requireNonNull(patterns.get(name), name).matcher(words);
    }
}
