package showrunner.scenarios;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads bug reports as people write them. Thread-safe. */
public final class ReportReader {
    private static final Pattern HEADING =
            Pattern.compile("(?i)^\\W{0,8}(precondition|steps|expected|actual|device|#)[^:]{0,30}(?::\\W*|$)");
    private static final Pattern MARKER = Pattern.compile("^\\s*(?:[-*]|\\d+[.)])\\s+");
    private final Set<String> template;

    private ReportReader(Set<String> template) {
        this.template = template;
    }

    /** A reader for single reports. */
    public static ReportReader plain() {
        return new ReportReader(Set.of());
    }

    /** A reader that also drops the template text which many of these Markdown bodies repeat. */
    public static ReportReader forCorpus(Collection<String> bodies) {
        Map<String, Integer> counts = new HashMap<>();
        bodies.forEach(body -> body.lines()
                .distinct()
                .filter(line -> line.length() > 40)
                .forEach(line -> counts.merge(line, 1, Integer::sum)));
        counts.values().removeIf(count -> count < 10);
        return new ReportReader(counts.keySet());
    }

    /** Never refuses: a report with nothing to find has no steps. A blank title is taken from the body. */
    public Report read(String title, String markdownBody) {
        Map<String, List<String>> parts = new HashMap<>();
        List<Step> steps = new ArrayList<>();
        String part = "";
        String summary = title;
        int number = 0;
        for (String line : markdownBody.lines().toList()) {
            number++;
            Matcher heading = HEADING.matcher(line);
            String text = MARKER.matcher(line).replaceFirst("").strip();
            if (summary.isBlank() && line.startsWith("# ")) {
                summary = line.substring(2);
                continue;
            } else if (heading.find()) {
                part = heading.group(1).toLowerCase(Locale.ROOT);
                text = line.substring(heading.end()).strip();
            } else if (line.matches("\\d+\\..*") && !part.equals("device")) {
                part = "steps";
            }
            if (text.isEmpty() || template.contains(line)) {
                continue;
            }
            if (text.startsWith("Expect:") && !steps.isEmpty()) {
                steps.add(steps.remove(steps.size() - 1)
                        .expecting(text.substring(7).strip()));
            } else if (part.equals("steps")) {
                steps.add(new Step(text, number, List.of()));
            } else {
                parts.computeIfAbsent(part, key -> new ArrayList<>()).add(text);
            }
        }
        return new Report(
                summary,
                parts.getOrDefault("precondition", List.of()),
                steps,
                parts.getOrDefault("expected", List.of()),
                parts.getOrDefault("actual", List.of()));
    }
}
