package showrunner.graph.map.crawl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.lucene.util.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.graph.BadGraphInputException;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;

class CrawlsTest {
    private static List<String> actions(Crawl crawl) {
        return crawl.asCrawled().transitions().stream()
                .filter(move -> !move.equals(MapEdge.start(move.from())))
                .map(move -> "%s %s %s %s %s"
                        .formatted(
                                move.from(),
                                move.kind().word(),
                                move.control() == null
                                        ? "-"
                                        : move.control().label() + "/"
                                                + move.control().id(),
                                move.value(),
                                move.to()))
                .toList();
    }

    @Test
    void aRoboCrawlGivesWhatSucceededAndSaysWhatItLacks(@TempDir Path folder) throws IOException {
        Crawl crawl = Crawls.read(Samples.write(folder, Samples.robo()));

        assertThat(actions(crawl))
                .containsExactly(
                        "0 launch - null 1",
                        "1 tap New note/New_note null 2",
                        "2 input /title Milk 2",
                        "2 back - null 3");
        assertThat(crawl.byIdentity().screens()).map(MapScreen::name).containsExactly("New note", "Save", "Screen 3");
        assertThat(crawl.byIdentity().starts())
                .containsExactly(crawl.byIdentity().screens().get(0).id());
        assertThat(crawl.lacks()).containsExactly("Screens with no hierarchy (1): 3", "Screens with no picture (1): 3");
    }

    @Test
    void aDroidBotGraphFindsWindowsPathsInItsOwnFolderAndNowhereElse(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("secret.png"), "");
        Path out = Samples.write(folder.resolve("out"), Samples.droidBot());

        Crawl crawl = Crawls.read(out.resolve("utg.js"));

        assertThat(actions(crawl)).containsExactly("a tap New note/ null b", "b back - null a");
        assertThat(crawl.asCrawled().screens())
                .map(MapScreen::picture)
                .containsExactly(out.resolve("states/screen_1.png"), null);
        assertThat(crawl.asCrawled().screens())
                .map(MapScreen::activity)
                .containsExactly("notes.ListActivity", "notes.EditActivity");
        assertThat(crawl.asCrawled().starts()).containsExactly("a");
        assertThat(crawl.lacks()).contains("Screens that actions name but the graph lacks (1): gone");
    }

    @Test
    void whatIsNoMapIsRefusedWithItsName(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> Crawls.read(folder)).hasMessageContaining("no map here");
        assertThatThrownBy(() -> Crawls.read(folder.resolve("gone.json"))).isInstanceOf(BadGraphInputException.class);
        for (String text : List.of("", "{\"events\": [", "[".repeat(100_000), "{}", "{\"events\": []}")) {
            Path file = Files.writeString(folder.resolve("actions.json"), text);
            assertThatThrownBy(() -> Crawls.read(folder))
                    .isInstanceOf(BadGraphInputException.class)
                    .hasMessageStartingWith(file.toString());
        }
    }

    @Property(tries = 200, seed = "8")
    void aCrawlWithAnyValuesReplacedGivesAMapOrAMessage(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        Map<String, String> files = random.nextBoolean() ? Samples.robo() : Samples.droidBot();
        for (Map.Entry<String, String> file : files.entrySet()) {
            if (!file.getValue().isEmpty()) {
                JsonNode tree = new ObjectMapper().readTree(file.getValue().replace("var utg =", ""));
                spoil(tree, random);
                file.setValue(tree.toString());
            }
        }
        Path folder = Files.createTempDirectory("crawl");
        try {
            ScreenMap map = Crawls.read(Samples.write(folder, files)).byIdentity();
            assertThat(map.screens())
                    .isNotEmpty()
                    .allMatch(screen ->
                            screen.picture() == null || screen.picture().startsWith(folder));
        } catch (BadGraphInputException refused) {
            assertThat(refused).hasMessageStartingWith(folder.toString());
        } finally {
            IOUtils.rm(folder);
        }
    }

    private static void spoil(JsonNode node, Random random) throws IOException {
        List<String> odd = List.of(
                "null",
                "-1",
                "0",
                "2147483647",
                "-2147483648",
                "1e400",
                "\"\"",
                "\"../\"",
                "[]",
                "{}",
                "[[0]]",
                "true");
        JsonNode value = new ObjectMapper().readTree(odd.get(random.nextInt(odd.size())));
        for (JsonNode child : node) {
            spoil(child, random);
        }
        if (!node.isEmpty() && random.nextInt(4) == 0) {
            int at = random.nextInt(node.size());
            if (node instanceof ArrayNode array) {
                array.set(at, value);
            } else {
                ((ObjectNode) node).set(node.propertyStream().toList().get(at).getKey(), value);
            }
        }
    }
}
