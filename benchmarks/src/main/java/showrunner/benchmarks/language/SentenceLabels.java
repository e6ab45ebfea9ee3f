package showrunner.benchmarks.language;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import showrunner.scenarios.Report;
import showrunner.scenarios.ReportReader;
import showrunner.scenarios.Step;

/**
 * How well the report reader finds the sentences that people labelled as steps, expected and actual results. Each
 * report is put together again from its sentences and read whole; a sentence counts as found when it holds, or is held
 * by, a text that the reader gave in that role. Titles are left out, since the reader gives them as the summary.
 */
public final class SentenceLabels {
    private record Sentence(String paragraph, String text, Set<String> labels) {}

    private SentenceLabels() {}

    /** Takes the data folder; with {@code --misses} after it, also prints each sentence that it got wrong. */
    public static void main(String[] arguments) throws IOException {
        ReportReader reader = ReportReader.plain();
        for (String set : List.of("astrobr", "wordpress")) {
            Map<String, Score> scores = new TreeMap<>(Comparator.reverseOrder());
            List<JsonNode> records = DataLines.read(Path.of(arguments[0], "steps", set + "-sentences.jsonl"));
            for (JsonNode record : records) {
                List<Sentence> sentences = sentences(record);
                String title = record.path("title")
                        .asText(record.at("/sentences/0/text").asText());
                found(reader.read(title, body(sentences)))
                        .forEach((label, texts) ->
                                scores.merge(label, score(label, texts, sentences, arguments.length > 1), Score::plus));
            }
            System.out.println(set + ", " + records.size() + " reports");
            scores.forEach((label, score) -> System.out.println("  " + label + ": " + score));
        }
    }

    /** In the WordPress set labels stand apart, and a paragraph's label holds for each of its sentences. */
    private static List<Sentence> sentences(JsonNode record) {
        List<Sentence> sentences = new ArrayList<>();
        for (JsonNode sentence : record.get("sentences")) {
            String id = sentence.get("id").asText();
            String paragraph = id.split("\\.", -1)[0];
            Set<String> labels = new HashSet<>();
            sentence.path("labels").forEach(label -> labels.add(label.asText()));
            for (JsonNode coded : record.path("coded")) {
                if (List.of(id, paragraph).contains(coded.get("id").asText())) {
                    coded.get("labels").forEach(label -> labels.add(label.asText()));
                }
            }
            if (!paragraph.equals("0")) {
                sentences.add(new Sentence(paragraph, sentence.get("text").asText(), labels));
            }
        }
        return sentences;
    }

    private static String body(List<Sentence> sentences) {
        return sentences.stream()
                .collect(Collectors.groupingBy(
                        Sentence::paragraph,
                        LinkedHashMap::new,
                        Collectors.mapping(Sentence::text, Collectors.joining("\n"))))
                .values()
                .stream()
                .collect(Collectors.joining("\n\n"));
    }

    private static Map<String, List<String>> found(Report report) {
        List<String> steps = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        List<String> actual = new ArrayList<>();
        for (Report each : report.cases()) {
            steps.addAll(each.preconditions());
            expected.addAll(each.expected());
            actual.addAll(each.actual());
            for (Step step : each.steps()) {
                steps.add(step.text());
                expected.addAll(step.expectations());
                actual.addAll(step.failures());
            }
        }
        return Map.of("S2R", steps, "EB", expected, "OB", actual);
    }

    private static Score score(String label, List<String> texts, List<Sentence> sentences, boolean printsMisses) {
        Set<Sentence> found = new HashSet<>();
        for (String text : texts) {
            // A text came from one place: the shortest sentence that holds it, or else the sentences that it holds.
            List<Sentence> holders = sentences.stream()
                    .filter(sentence -> bare(sentence.text()).contains(bare(text)) && !found.contains(sentence))
                    .min(Comparator.comparing(sentence -> sentence.text().length()))
                    .stream()
                    .toList();
            found.addAll(
                    holders.isEmpty()
                            ? sentences.stream()
                                    .filter(sentence -> bare(sentence.text()).length() > 8
                                            && bare(text).contains(bare(sentence.text())))
                                    .toList()
                            : holders);
        }
        Score score = Score.NONE;
        for (Sentence sentence : sentences) {
            boolean given = found.contains(sentence);
            boolean wanted = sentence.labels().contains(label);
            score = score.plus(new Score(given && wanted ? 1 : 0, given ? 1 : 0, wanted ? 1 : 0));
            if (printsMisses && given != wanted) {
                System.out.println(
                        (given ? "extra " : "missed ") + label + " " + sentence.labels() + " " + sentence.text());
            }
        }
        return score;
    }

    private static String bare(String text) {
        return text.toLowerCase(Locale.ROOT).replaceFirst("^\\W*\\d+[.)]", "").replaceAll("[^a-z0-9]", "");
    }
}
