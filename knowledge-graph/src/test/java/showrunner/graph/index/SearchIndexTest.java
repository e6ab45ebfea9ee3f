package showrunner.graph.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static showrunner.graph.Tracker.DARK;
import static showrunner.graph.Tracker.DELETE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import showrunner.graph.BadGraphInputException;
import showrunner.graph.GraphSettings;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.LetterEmbedder;
import showrunner.graph.SharedServer;
import showrunner.graph.Tracker;
import showrunner.graph.build.BuildListener;
import showrunner.graph.retrieval.StepView;

class SearchIndexTest {
    @RegisterExtension
    final SharedServer server = new SharedServer();

    private List<String> found(String text) {
        try (KnowledgeGraph graph = server.open()) {
            return graph.search().steps(text, 1).stream().map(StepView::text).toList();
        }
    }

    @Test
    void anIndexThatLosesOrDamagesAnyFileIsMadeAgainFromTheGraph() throws IOException {
        server.with(DELETE).close();
        Path index = server.settings().folder().resolve("index");

        for (String name : List.of("segments_", ".cfs", ".si")) {
            for (boolean cut : List.of(true, false)) {
                try (Stream<Path> files = Files.list(index)) {
                    Path file = files.filter(
                                    each -> each.getFileName().toString().contains(name))
                            .findFirst()
                            .orElseThrow();
                    byte[] bytes = Files.readAllBytes(file);
                    Files.delete(file);
                    if (cut) {
                        Files.write(file, Arrays.copyOf(bytes, bytes.length / 2));
                    }
                }
                assertThat(found("Tap Delete")).as(name).containsExactly("Tap \"Delete\"");
            }
        }
    }

    @Test
    void theIndexOfAnEarlierGraphIsNotUsedForOneBuiltInItsPlace() throws IOException {
        server.with(DELETE).close();
        GraphSettings first = server.settings();
        server.empty();
        server.with(DARK);

        assertThat(server.open(first).search().steps("Tap Appearance", 1))
                .map(StepView::text)
                .containsExactly("Tap \"Appearance\"");
    }

    @Test
    void aGraphRefusesAnotherEmbeddingModelAndStaysAsItWas() {
        server.with(DELETE);

        try (var other = KnowledgeGraph.open(server.settings(), new LetterEmbedder())) {
            assertThatThrownBy(() -> other.build(Tracker.of(DARK), BuildListener.SILENT))
                    .isInstanceOf(BadGraphInputException.class)
                    .hasMessageContaining("made with the embedding model all-minilm-l6-v2-q, not letters");
            assertThatThrownBy(other::warmUp).isInstanceOf(BadGraphInputException.class);
            assertThat(other.stats().reports()).isEqualTo(1);
        }
    }
}
