package showrunner.benchmarks.language;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.language.MiniLmEmbedder;
import showrunner.language.StepAction;
import showrunner.language.StepParser;
import showrunner.text.Resource;

/**
 * Step extraction on the held-back AndroR2 steps, by ReproBot's rule: the action, value and direction must match
 * exactly, and the target must include the labelled words. It prints totals alone, so that nobody tunes on the misses.
 */
public final class HeldBackSteps {
    private HeldBackSteps() {}

    private record Label(
            String action,
            @Nullable String target,
            @Nullable String value,
            @Nullable String direction) {
        boolean isMetBy(StepAction found) {
            return action.equals(found.verb().word())
                    && (target == null || words(found.controlWords()).containsAll(words(target)))
                    && (value == null || value.equals(found.value()))
                    && (direction == null || direction.equals(found.direction()));
        }

        private static List<String> words(String text) {
            return List.of(text.toLowerCase(Locale.ROOT).split("[\\s/-]+"));
        }
    }

    public static void main(String[] arguments) throws IOException {
        Map<String, List<String>> reports = new HashMap<>();
        for (JsonNode report : DataLines.read(Path.of(arguments[0], "steps", "andror2.jsonl"))) {
            reports.put(report.get("id").asText(), lines(report.get("body_html").asText("")));
        }
        Map<List<String>, List<String[]>> steps = Resource.table(HeldBackSteps.class, "held-back-steps.tsv").stream()
                .skip(1)
                .map(row -> row.toArray(String[]::new))
                .collect(Collectors.groupingBy(row -> List.of(row[0], row[1])));
        Score score = Score.NONE;
        try (MiniLmEmbedder embedder = new MiniLmEmbedder()) {
            StepParser parser = new StepParser(embedder);
            for (List<String[]> rows : steps.values()) {
                String text =
                        Objects.requireNonNull(reports.get(rows.get(0)[0])).get(Integer.parseInt(rows.get(0)[1]));
                List<Label> labels = rows.stream()
                        .filter(row -> !row[2].equals("none"))
                        .map(row -> new Label(
                                row[2], span(row[3], text), span(row[4], text), row[5].equals("-") ? null : row[5]))
                        .toList();
                score = score.plus(score(labels, parser.parse(text)));
            }
        }
        long count = steps.keySet().stream().map(key -> key.get(0)).distinct().count();
        System.out.println(steps.size() + " written steps of " + count + " reports: " + score);
    }

    /** An action meets at most one label. */
    private static Score score(List<Label> labels, List<StepAction> found) {
        List<StepAction> unused = new ArrayList<>(found);
        for (Label label : labels) {
            unused.stream().filter(label::isMetBy).findFirst().ifPresent(unused::remove);
        }
        return new Score(found.size() - unused.size(), found.size(), labels.size());
    }

    private static @Nullable String span(String position, String text) {
        if (position.equals("-") || position.startsWith("=")) {
            return position.equals("-") ? null : position.substring(1);
        }
        String[] ends = position.split("-");
        return text.substring(Integer.parseInt(ends[0]), Integer.parseInt(ends[1]));
    }

    /** The labels count lines as this does: changing it spoils them. */
    private static List<String> lines(String html) {
        return Stream.of(html.replaceAll("(?s)<pre.*?</pre>", "").split("<(?:li|p|br|h[1-6]|div|tr)\\b[^>]*>"))
                .map(line -> line.replaceAll("<[^>]*>", "").replace("&lt;", "<").replace("&gt;", ">"))
                .map(line -> line.replace("&quot;", "\"").replace("&#39;", "'").replace("&amp;", "&"))
                .map(line -> line.replaceAll("[ \\t\\r\\n]+", " ").trim())
                .filter(line -> !line.isEmpty())
                .toList();
    }
}
