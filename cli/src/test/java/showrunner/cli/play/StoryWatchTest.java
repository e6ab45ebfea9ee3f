package showrunner.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.reports.storage.Disk;
import showrunner.scenarios.ScenarioFiles;

class StoryWatchTest {
    @TempDir
    Path folder;

    @Test
    void onlyTheSavedStoryIsPlayedAgainAndABadSaveIsNoEnd() throws Exception {
        save("a.md", "1. Tap \"One\"\n", 1);
        save("b.md", "1. Tap \"Two\"\n", 1);
        Deque<Runnable> saves = new ArrayDeque<>(List.of(
                () -> save("b.md", "", 2),
                () -> save("b.md", "1. Tap \"Three\"\n", 3),
                () -> save("a.md", "1. Tap \"One\"\n", 4)));
        List<List<String>> played = new ArrayList<>();
        List<Path> paths = List.of(folder.resolve("a.md"), folder.resolve("b.md"));

        new StoryWatch(paths, () -> ScenarioFiles.read(paths), note -> {
                    if (note.startsWith("Watching")) {
                        saves.remove().run();
                    }
                })
                .watch(due -> played.add(due.stream()
                                .map(story -> story.steps().get(0).text())
                                .toList())
                        && !saves.isEmpty());

        assertThat(played)
                .containsExactly(
                        List.of("Tap \"One\"", "Tap \"Two\""), List.of("Tap \"Three\""), List.of("Tap \"One\""));
    }

    private void save(String name, String text, long second) {
        Disk.write(folder.resolve(name), text);
        assertThat(folder.resolve(name).toFile().setLastModified(1000 * second)).isTrue();
    }
}
