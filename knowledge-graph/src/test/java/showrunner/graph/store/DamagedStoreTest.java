package showrunner.graph.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.lucene.util.IOUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import showrunner.graph.GraphSettings;
import showrunner.graph.GraphStats;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.LetterEmbedder;
import showrunner.graph.build.BuildListener;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;

/** Real servers on one folder, whose files are spoilt between commands. */
@Timeout(900)
@Tag("slow")
class DamagedStoreTest {
    private static final MapScreen HOME = new MapScreen("home", "Home", ".Main", null, List.of());

    private final List<String> notes = new ArrayList<>();

    @TempDir
    Path folder;

    private KnowledgeGraph open() {
        return KnowledgeGraph.open(GraphSettings.embedded(folder), new LetterEmbedder(), null, notes::add);
    }

    @Test
    void theReportsAndTheMapOutlastEveryKindOfDamage() throws IOException {
        Path data = folder.resolve("neo4j/data");
        GraphStats before;
        try (KnowledgeGraph graph = open()) {
            graph.appMap().merge(List.of(HOME), List.of(MapEdge.start("home")));
            before = graph.build(EndlessBuild.edition(7), BuildListener.SILENT).graph();
        }

        byte[] noise = new byte[5_000];
        new Random(1).nextBytes(noise);
        Files.write(data.resolve("transactions/neo4j/neostore.transaction.db.0"), noise, StandardOpenOption.APPEND);
        assertWhole(before);
        assertThat(notes).as("a torn log needs no new store").isEmpty();

        Files.write(data.resolve("databases/neo4j/neostore"), noise);
        assertWhole(before);
        assertThat(notes).singleElement().asString().contains("damaged", "reports.jsonl");

        Files.writeString(folder.resolve("reports.jsonl"), "\n{\"source\":\"to", StandardOpenOption.APPEND);
        Files.writeString(folder.resolve("neo4j/password"), "another");
        assertWhole(before);

        IOUtils.rm(folder.resolve("neo4j"));
        assertWhole(before);
        assertThat(notes).hasSize(3);
    }

    private void assertWhole(GraphStats before) {
        try (KnowledgeGraph graph = open()) {
            assertThat(graph.stats()).isEqualTo(before);
            assertThat(graph.appMap().read().starts()).containsExactly("home");
            assertThat(graph.search().steps("Tap \"Edition 7\"", 1).get(0).sources())
                    .hasSize(EndlessBuild.REPORTS);
        }
    }
}
