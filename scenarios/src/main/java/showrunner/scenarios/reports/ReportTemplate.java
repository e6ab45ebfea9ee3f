package showrunner.scenarios.reports;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import showrunner.language.words.Cues;

/** The text that a tracker's template puts in its reports, learnt from how they repeat it. Thread-safe. */
public final class ReportTemplate {
    public static final ReportTemplate NONE = new ReportTemplate(Map.of());

    private static final int MOST_SAMPLED = 4_000;
    private static final int FEWEST_REPORTS = 3;
    private static final double SMALLEST_SHARE = 0.002;
    /** People do not write this many words alike by chance. */
    private static final int LONG_WORDS = 7;

    private static final int KEY_LENGTH = 12;

    /** The texts in lower case and longest first, by their first characters. */
    private final Map<String, List<String>> texts;

    private ReportTemplate(Map<String, List<String>> texts) {
        this.texts = texts;
    }

    /**
     * Many people also write "Open the app" and "It should not crash". So a repeated line is the template's only if it
     * is long or always has the same neighbour, and is neither a step on a screen nor a result.
     */
    static ReportTemplate learn(Collection<String> bodies, Headings headings, SentenceRoles roles) {
        List<String> distinct = bodies.stream().distinct().toList();
        int stride = 1 + distinct.size() / MOST_SAMPLED;
        List<List<String>> reports = IntStream.range(0, distinct.size())
                .parallel()
                .filter(at -> at % stride == 0)
                .mapToObj(at -> texts(distinct.get(at), headings))
                .toList();
        Map<String, Integer> counts = new HashMap<>();
        reports.forEach(report -> new HashSet<>(report).forEach(text -> counts.merge(text, 1, Integer::sum)));
        counts.values().removeIf(count -> count < Math.max(FEWEST_REPORTS, SMALLEST_SHARE * reports.size()));
        counts.keySet().removeIf(text -> text.length() < KEY_LENGTH || tellsStory(text, roles));
        Map<List<String>, Integer> pairs = new HashMap<>();
        for (List<String> report : reports) {
            for (int at = 1; at < report.size(); at++) {
                if (counts.containsKey(report.get(at - 1)) && counts.containsKey(report.get(at))) {
                    pairs.merge(report.subList(at - 1, at + 1), 1, Integer::sum);
                }
            }
        }
        Set<String> found = new HashSet<>();
        pairs.forEach((pair, together) -> pair.stream()
                .filter(text -> 2 * together > counts.getOrDefault(text, 0))
                .forEach(found::add));
        counts.keySet().stream()
                .filter(text -> Cues.words(text).size() >= LONG_WORDS)
                .forEach(found::add);
        // People delete a placeholder's closing remark and keep the rest.
        List.copyOf(found).stream()
                .filter(text -> text.indexOf(" (") > 2 * KEY_LENGTH)
                .forEach(text -> found.add(text.substring(0, text.indexOf(" ("))));
        return new ReportTemplate(found.stream()
                .sorted(Comparator.comparing(text -> -text.length()))
                .collect(Collectors.groupingBy(text -> text.substring(0, KEY_LENGTH))));
    }

    private static List<String> texts(String body, Headings headings) {
        return Lines.of(Reports.head(body)).stream()
                .filter(line -> line.mark() != Line.Mark.CODE && line.level() == 0)
                .map(line -> line.text().indexOf(':') < 0
                        ? line.text()
                        : headings.labelled(line.text())
                                .map(Headings.Heading::rest)
                                .orElse(line.text()))
                .map(text -> InlineMarkup.unemphasised(text).toLowerCase(Locale.ROOT))
                .toList();
    }

    private static boolean tellsStory(String text, SentenceRoles roles) {
        Sentence sentence = roles.of(text);
        if (sentence.has("form")) {
            return false;
        }
        return sentence.acts() ? sentence.isConcrete() : sentence.expects() || sentence.has("failure");
    }

    /** What the reporter added to the template's text, which may be nothing. */
    String removedFrom(String line) {
        String text = InlineMarkup.unemphasised(line);
        String key = text.substring(0, Math.min(text.length(), KEY_LENGTH)).toLowerCase(Locale.ROOT);
        for (String known : texts.getOrDefault(key, List.of())) {
            if (text.regionMatches(true, 0, known, 0, known.length())
                    && (text.length() == known.length() || known.length() > 3 * KEY_LENGTH)) {
                return text.substring(known.length()).replaceFirst("^[-.:, ]+", "");
            }
        }
        return line;
    }
}
