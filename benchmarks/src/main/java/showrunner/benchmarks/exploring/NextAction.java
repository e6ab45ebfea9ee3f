package showrunner.benchmarks.exploring;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.exploration.recommend.Gru;
import showrunner.exploration.recommend.ItemKnn;
import showrunner.exploration.recommend.Ranker;
import showrunner.exploration.recommend.Ranks;

/** The three rankers on DroidTask's recorded tasks, leaving one session out. The argument is the folder of its apps. */
public final class NextAction {
    private NextAction() {}

    public static void main(String[] arguments) throws IOException {
        Map<String, Ranker.Trainer> trainers = new LinkedHashMap<>();
        trainers.put("GRU", Gru::train);
        trainers.put("item-kNN", ItemKnn::new);
        trainers.put("popularity", Ranker::popularity);
        Map<String, Ranks> ranks = new LinkedHashMap<>();
        for (Path app : list(Path.of(arguments[0]), ".*")) {
            Map<String, Integer> numbers = new HashMap<>();
            List<int[]> sessions = new ArrayList<>();
            for (Path task : list(app, "task\\d+\\.yaml")) {
                sessions.add(Stream.concat(Stream.of("start"), actions(task))
                        .mapToInt(action -> numbers.computeIfAbsent(action, absent -> numbers.size()))
                        .toArray());
            }
            for (int[] left : sessions) {
                List<int[]> rest = new ArrayList<>(sessions);
                rest.remove(left);
                Set<Integer> known =
                        rest.stream().flatMapToInt(Arrays::stream).boxed().collect(Collectors.toSet());
                trainers.forEach((name, trainer) -> ranks.computeIfAbsent(name, absent -> new Ranks())
                        .add(knowing(known, trainer.train(rest, numbers.size())), left));
            }
        }
        System.out.println("ranker      actions  P@1   R@1   MRR@1 P@5   R@5   MRR@5");
        ranks.forEach((name, rank) -> System.out.printf(
                Locale.ROOT,
                "%-11s %7d  %.3f %.3f %.3f %.3f %.3f %.3f%n",
                name,
                rank.count(),
                rank.precision(1),
                rank.recall(1),
                rank.meanReciprocal(1),
                rank.precision(5),
                rank.recall(5),
                rank.meanReciprocal(5)));
    }

    /** An action that only the left-out session has cannot be recommended, and neither can the start. */
    private static Ranker knowing(Set<Integer> known, Ranker ranker) {
        return history -> {
            double[] scores = ranker.scores(history).clone();
            Arrays.setAll(
                    scores, action -> action > 0 && known.contains(action) ? scores[action] : Double.NEGATIVE_INFINITY);
            return scores;
        };
    }

    /** An action is its kind and the chosen element, without its number. A task's closing record chooses none. */
    private static Stream<String> actions(Path task) throws IOException {
        return new YAMLMapper()
                .readTree(task.toFile())
                .path("records")
                .valueStream()
                .filter(record -> record.path("Choice").asInt() >= 0)
                .map(record -> record.path("Action").asText()
                        + Pattern.compile("<(\\w+) id='" + record.path("Choice").asInt() + "'([^<\\n]*)")
                                .matcher(record.path("State").asText())
                                .results()
                                .findFirst()
                                .map(element -> element.group(1) + element.group(2))
                                .orElseThrow());
    }

    private static List<Path> list(Path folder, String names) throws IOException {
        return MoreFiles.listFiles(folder).stream()
                .filter(file -> String.valueOf(file.getFileName()).matches(names))
                .sorted()
                .toList();
    }
}
