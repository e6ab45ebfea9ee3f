package showrunner.benchmarks.graph;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Makes new reports from a tracker's by swapping each word for another that is about as frequent. The commonest words
 * stay, so headings and verbs do, and a copy has the shape and the word statistics of the original.
 */
final class Rewording {
    private static final Pattern WORD = Pattern.compile("(?<= )[a-z]{4,}+");
    private static final int KEPT = 150;
    private static final int BAND = 50;

    private final List<String> byFrequency;

    Rewording(List<String> lines) {
        Map<String, Integer> counts = new TreeMap<>();
        lines.forEach(
                line -> WORD.matcher(line).results().forEach(word -> counts.merge(word.group(), 1, Integer::sum)));
        byFrequency = counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .skip(KEPT)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** GitHub issues, one a line, under new numbers. Each edition from 1 has its own words. */
    List<String> copy(List<String> lines, int edition) throws IOException {
        Map<String, String> swaps = new HashMap<>();
        for (int rank = 0; rank < byFrequency.size(); rank++) {
            int other = rank - rank % BAND + (rank + edition) % BAND;
            swaps.put(byFrequency.get(rank), byFrequency.get(Math.min(other, byFrequency.size() - 1)));
        }
        var json = new ObjectMapper();
        List<String> copies = new ArrayList<>();
        for (String line : lines) {
            var issue = (ObjectNode) json.readTree(line);
            int number = issue.path("number").asInt() + edition * 1_000_000;
            issue.put("number", number)
                    .put("html_url", issue.path("html_url").asText().replaceFirst("\\d+$", "" + number));
            for (String field : List.of("title", "body")) {
                issue.put(
                        field,
                        WORD.matcher(issue.path(field).asText(""))
                                .replaceAll(word -> swaps.getOrDefault(word.group(), word.group())));
            }
            copies.add(issue.toString());
        }
        return copies;
    }
}
