package showrunner.language.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import showrunner.text.Resource;

/**
 * A resource file of named lists. A line is {@code name: entry, entry, ...}; an indented line continues the one above,
 * a name may come again, and {@code #} starts a comment line.
 */
public final class WordList {
    private final String resource;
    private final Map<String, List<String>> lists = new LinkedHashMap<>();

    public WordList(Class<?> owner, String resource) {
        this.resource = resource;
        List<String> current = new ArrayList<>();
        for (String line : Resource.text(owner, resource).lines().toList()) {
            if (line.isBlank() || line.startsWith("#")) {
                continue;
            }
            int colon = line.startsWith(" ") ? -1 : line.indexOf(':');
            if (colon >= 0) {
                current = lists.computeIfAbsent(line.substring(0, colon), name -> new ArrayList<>());
            }
            for (String entry : line.substring(colon + 1).split(",(?= |$)")) {
                if (!entry.isBlank()) {
                    current.add(entry.strip());
                }
            }
        }
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(lists.keySet());
    }

    public List<String> list(String name) {
        return List.copyOf(Objects.requireNonNull(lists.get(name), () -> resource + " has no list " + name));
    }

    public Set<String> set(String name) {
        return Set.copyOf(list(name));
    }

    /** Finds any entry as whole words in lower-case text. The entries are regular expressions. */
    public Pattern pattern(String name) {
        return Pattern.compile("(?<![a-z0-9])(?:" + String.join("|", list(name)) + ")(?![a-z0-9])");
    }
}
