package showrunner.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import showrunner.graph.build.BuildListener;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.store.Waiting;

@Timeout(300)
class KnowledgeGraphTest {
    private static final MapScreen HOME = new MapScreen("home", "Home", ".Main", null, List.of());

    @TempDir
    Path folder;

    private static KnowledgeGraph open(Path folder) {
        return KnowledgeGraph.open(GraphSettings.embedded(folder), new LetterEmbedder());
    }

    @Test
    void aGraphWithNoReportsAnswersAndKeepsAMapWithNoServer() {
        try (KnowledgeGraph graph = open(folder)) {
            graph.prepare(() -> graph.lessons().teach(Set.of("an oracle"), Map.of(), List.of()));
            assertThat(graph.knowledge().routes("Open the settings", 3)).isEmpty();
            graph.appMap().merge(List.of(HOME), List.of(MapEdge.start("home")));
        }

        try (KnowledgeGraph graph = open(folder)) {
            assertThat(graph.appMap().read().screens()).containsExactly(HOME);
            assertThat(graph.stats()).isEqualTo(new GraphStats(0, 0, 0, 0, 0, 0, 1, 1, ""));
        }
        assertThat(KnowledgeGraph.exists(folder)).isTrue();
        assertThat(folder.resolve("neo4j")).doesNotExist();
    }

    @Test
    void neitherRecordingNorClosingWaitsForThePreparation() {
        try (KnowledgeGraph graph = open(folder)) {
            graph.prepare(() -> Waiting.pause(Duration.ofDays(1)));
            graph.expectQuestions();
            graph.appMap().merge(List.of(HOME), List.of());

            assertThat(graph.appMap().read().screens()).containsExactly(HOME);
        }
    }

    @Test
    void thePreparationBeginsWithTheFirstQuestionAndOnlyOnce() {
        var done = new AtomicInteger();
        try (KnowledgeGraph graph = open(folder)) {
            graph.prepare(done::incrementAndGet);
        }
        assertThat(done).hasValue(0);

        try (KnowledgeGraph graph = open(folder)) {
            graph.prepare(done::incrementAndGet);
            graph.knowledge().stepSequences();
            graph.expectQuestions();
            graph.knowledge().stepSequences();
        }
        assertThat(done).hasValue(1);
    }

    @Test
    void aQuestionWaitsForThePreparationAndIsToldOfItsFailure() {
        try (KnowledgeGraph graph = open(folder)) {
            graph.prepare(() -> {
                Waiting.pause(Duration.ofMillis(50));
                throw new GraphException("It broke.");
            });

            assertThatThrownBy(() -> graph.knowledge().stepSequences()).hasMessage("It broke.");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theFolderMayBeNamedByDotsAndLinksAndHoldAnyCharacter() throws IOException {
        Path real = Files.createDirectories(folder.resolve("a b #1 %20 ${x}:é/inner"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);
        Path relative = Path.of("").toRealPath().relativize(folder.toRealPath());

        try (KnowledgeGraph graph =
                open(Path.of(".").resolve(relative).resolve(link.getFileName()).resolve("../ws"))) {
            graph.build(
                    Tracker.of(Tracker.bug(
                            1, "Empty", "Open the folders > Tap \"Inbox\"", "It is shown.", "It is empty.")),
                    BuildListener.SILENT);

            assertThat(graph.search().steps("Open the folders", 1)).hasSize(1);
        }
        assertThat(real.resolveSibling("ws/neo4j/data")).isDirectory();
    }
}
