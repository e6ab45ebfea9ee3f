package showrunner.graph.story;

import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.language.words.WordList;

/** What reporters call the app, so that "Open Skylark" is understood as "Open the app". */
public final class AppName {
    private static final int FEWEST_MENTIONS = 3;
    private static final double LEAST_SHARE_OF_THE_COMMONEST = 0.25;
    private static final String ENDS_THE_NAME =
            "(?: app(?:lication)?)?(?=\\h*+(?:$|[,;:(]|[.!](?!\\w))| (?:and|again|then|from|on|for|by|via|with)\\b)";

    private final String name;
    private final Pattern mention;

    /** @param name empty when it is not known; an app that was renamed has several, joined by "|" */
    public AppName(String name) {
        var words = new WordList(AppName.class, "words.txt");
        String verbs = String.join("|", words.list("app only")) + "|" + String.join("|", words.list("app too"));
        this.name = name;
        this.mention = Pattern.compile("(?i)\\b(" + verbs + ") (?:the )?" + pattern() + ENDS_THE_NAME);
    }

    /** The capitalised words that most often follow "launch", "install" and their like. */
    public static AppName learn(Collection<String> bodies) {
        String verbs = String.join("|", new WordList(AppName.class, "words.txt").list("app only"));
        Pattern use = Pattern.compile(
                "\\b(?i:" + verbs + ") (?:the )?(\\p{Lu}\\p{L}{2,30})" + ENDS_THE_NAME, Pattern.MULTILINE);
        Map<String, Integer> counts = new TreeMap<>();
        bodies.forEach(
                body -> use.matcher(body).results().forEach(found -> counts.merge(found.group(1), 1, Integer::sum)));
        double least = Math.max(
                FEWEST_MENTIONS,
                LEAST_SHARE_OF_THE_COMMONEST * counts.values().stream().reduce(0, Math::max));
        return new AppName(counts.entrySet().stream()
                .filter(count -> count.getValue() >= least)
                .map(Map.Entry::getKey)
                .collect(Collectors.joining("|")));
    }

    /** A regular expression for any of the names, or for "app" when none is known. */
    public String pattern() {
        return Stream.of((name.isEmpty() ? "app" : name).split("\\|", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining("|", "(?:", ")"));
    }

    public String name() {
        return name;
    }

    public String generalise(String step) {
        return name.isEmpty() ? step : mention.matcher(step).replaceAll("$1 the app");
    }
}
