package showrunner.graph.story;

import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import showrunner.scenarios.words.WordList;

/** What reporters call the app, so that "Open Skylark" is understood as "Open the app". */
public final class AppName {
    private static final int FEWEST_MENTIONS = 3;
    private static final String ENDS_THE_NAME =
            "(?: app(?:lication)?)?(?=\\s*+(?:$|[,;:(]|[.!](?!\\w))| (?:and|again|then|from|on|for|by|via|with)\\b)";

    private final String name;
    private final Pattern mention;

    /** @param name empty when it is not known */
    public AppName(String name) {
        var words = new WordList(AppName.class, "words.txt");
        String verbs = String.join("|", words.list("app only")) + "|" + String.join("|", words.list("app too"));
        this.name = name;
        this.mention = Pattern.compile("(?i)\\b(" + verbs + ") (?:the )?" + Pattern.quote(name) + ENDS_THE_NAME);
    }

    /** The capitalised word that most often follows "launch", "install" and their like. */
    public static AppName learn(Collection<String> bodies) {
        String verbs = String.join("|", new WordList(AppName.class, "words.txt").list("app only"));
        Pattern use = Pattern.compile(
                "\\b(?i:" + verbs + ") (?:the )?(\\p{Lu}\\p{L}{2,30})" + ENDS_THE_NAME, Pattern.MULTILINE);
        Map<String, Integer> counts = new TreeMap<>();
        bodies.forEach(
                body -> use.matcher(body).results().forEach(found -> counts.merge(found.group(1), 1, Integer::sum)));
        return new AppName(counts.entrySet().stream()
                .filter(count -> count.getValue() >= FEWEST_MENTIONS)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(""));
    }

    public String name() {
        return name;
    }

    public String generalise(String step) {
        return name.isEmpty() ? step : mention.matcher(step).replaceAll("$1 the app");
    }
}
