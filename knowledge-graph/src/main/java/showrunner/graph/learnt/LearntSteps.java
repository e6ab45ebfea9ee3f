package showrunner.graph.learnt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import showrunner.graph.GraphException;
import showrunner.graph.store.FileTurn;
import showrunner.graph.store.Room;
import showrunner.graph.story.PropertyJson;
import showrunner.language.words.Terms;

/**
 * The learnt steps, in a file of their own with one on each line: they need no server, and outlast a damaged store.
 * Safe for many threads and many commands.
 */
public final class LearntSteps {
    private static final int MOST_STEPS = 5_000;
    private static final double LEAST_SHARE = 0.5;

    private final Path file;
    private final PropertyJson json = new PropertyJson();

    public LearntSteps(Path file) {
        this.file = file;
    }

    /** Newest first. */
    public List<LearntStep> all() {
        if (!Files.exists(file)) {
            return List.of();
        }
        try {
            return Files.readAllLines(file).stream()
                    .filter(line -> !line.isBlank())
                    .map(line -> json.read(line, LearntStep.class))
                    .toList();
        } catch (IOException | GraphException e) {
            throw new GraphException(
                    "The learnt steps in " + file + " cannot be read. Restore the file, or delete it to learn anew.",
                    e);
        }
    }

    /** Each replaces the one with the same words and conditions. Beyond the limit, the oldest go. */
    public void add(List<LearntStep> learnt) {
        if (!learnt.isEmpty()) {
            change(steps -> learnt.forEach(step -> {
                steps.removeIf(step::replaces);
                steps.add(0, step);
            }));
        }
    }

    public void drop(LearntStep step) {
        change(steps -> steps.remove(step));
    }

    /** Those whose words or moves hold at least half of the text's terms, best first. For people, not for playing. */
    public List<LearntStep> search(String text, int limit) {
        var terms = new Terms();
        Set<String> wanted = new HashSet<>(terms.of(text));
        return all().stream()
                .map(step -> Map.entry(
                        step,
                        terms.of(step.text() + " " + String.join(" ", step.sentences())).stream()
                                .distinct()
                                .filter(wanted::contains)
                                .count()))
                .filter(shared -> shared.getValue() > 0 && shared.getValue() >= LEAST_SHARE * wanted.size())
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(limit)
                .map(Map.Entry::getKey)
                .toList();
    }

    private void change(Consumer<List<LearntStep>> edit) {
        new FileTurn(file.resolveSibling("steps.lock")).take(() -> {}, () -> {
            List<LearntStep> steps = new ArrayList<>(all());
            edit.accept(steps);
            var lines = new StringBuilder();
            steps.stream()
                    .limit(MOST_STEPS)
                    .forEach(step -> lines.append(json.write(step)).append('\n'));
            Room.write(file, lines.toString().getBytes(UTF_8));
            return true;
        });
    }
}
