package showrunner.cli.play;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.Scenario;

/** Plays stories, and then each again whenever it is saved, until the command is stopped. */
final class StoryWatch {
    /** Polling works on every file system, and with editors that save by renaming. */
    private static final Duration POLL = Duration.ofMillis(200);

    private final List<Path> paths;
    private final Supplier<List<Scenario>> reading;
    private final Consumer<String> notes;

    /** @param reading reads the stories from the paths */
    StoryWatch(List<Path> paths, Supplier<List<Scenario>> reading, Consumer<String> notes) {
        this.paths = paths;
        this.reading = reading;
        this.notes = notes;
    }

    /** @param play plays stories, and tells whether their run was left to end */
    void watch(Predicate<List<Scenario>> play) throws InterruptedException {
        Map<Path, Long> saved = saved();
        List<Scenario> known = reading.get();
        List<Scenario> due = known;
        while (due.isEmpty() || play.test(due)) {
            notes.accept("Watching. Save a story to play it again; Ctrl-C ends.");
            Map<Path, Long> before = saved;
            while (saved.equals(before)) {
                Thread.sleep(POLL.toMillis());
                saved = saved();
            }
            try {
                List<Scenario> now = reading.get();
                due = affected(now, known, before, saved);
                known = now;
            } catch (BadScenarioException e) {
                notes.accept(String.valueOf(e.getMessage()));
                due = List.of();
            }
        }
    }

    /** Those that now read differently, as when a story that they play has changed; else those that were just saved. */
    private static List<Scenario> affected(
            List<Scenario> now, List<Scenario> known, Map<Path, Long> before, Map<Path, Long> after) {
        List<Scenario> changed =
                now.stream().filter(story -> !known.contains(story)).toList();
        return !changed.isEmpty()
                ? changed
                : now.stream()
                        .filter(story -> after.keySet().stream()
                                .anyMatch(file -> story.origin().startsWith(file.toString())
                                        && !Objects.equals(after.get(file), before.get(file))))
                        .toList();
    }

    private Map<Path, Long> saved() {
        Map<Path, Long> times = new HashMap<>();
        paths.forEach(path -> note(path.toFile(), times));
        return times;
    }

    /** A hidden folder may be the workspace, which every run writes to. */
    private static void note(File file, Map<Path, Long> times) {
        File[] inside = file.listFiles(child -> !child.getName().startsWith("."));
        if (inside == null) {
            times.put(file.toPath(), file.lastModified());
        } else {
            Stream.of(inside).forEach(child -> note(child, times));
        }
    }
}
