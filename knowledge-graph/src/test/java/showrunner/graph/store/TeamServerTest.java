package showrunner.graph.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import showrunner.graph.BadGraphInputException;
import showrunner.graph.GraphException;
import showrunner.graph.GraphSettings;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.SharedServer;
import showrunner.graph.Tracker;

class TeamServerTest {
    @RegisterExtension
    final SharedServer server = new SharedServer();

    private KnowledgeGraph open(String uri, String password) {
        return server.open(new GraphSettings(server.settings().folder(), uri, "neo4j", password));
    }

    @Test
    void aWrongOrMissingPasswordIsRefusedAndNeverShown() {
        for (String password : Arrays.asList("hunter2-hunter2", null)) {
            assertThatThrownBy(() -> open(server.settings().uri(), password).stats())
                    .isInstanceOf(GraphException.class)
                    .hasMessageContainingAll("refused the login", "NEO4J_PASSWORD")
                    .hasMessageNotContaining("hunter2");
        }
    }

    @Test
    void thePathNamesTheDatabase() {
        GraphSettings settings = server.settings();

        assertThat(open(settings.uri() + "/neo4j", settings.password()).stats().reports())
                .isZero();
        assertThatThrownBy(() ->
                        open(settings.uri() + "/podcasts", settings.password()).stats())
                .isInstanceOf(GraphException.class)
                .hasMessageContaining("podcasts");
    }

    @Test
    void aServerThatHangsUpIsNamed() throws IOException {
        try (var socket = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            CompletableFuture.runAsync(
                    () -> {
                        try {
                            while (true) {
                                socket.accept().close();
                            }
                        } catch (IOException testEnded) {
                            return;
                        }
                    },
                    work -> new Thread(work).start());
            String uri = "bolt://127.0.0.1:" + socket.getLocalPort();

            assertThatThrownBy(() -> open(uri, "x").stats())
                    .isInstanceOf(GraphException.class)
                    .hasMessageContaining("Check the server at " + uri);
        }
    }

    @Test
    void anAddressThatIsNoneOrHoldsAPasswordIsBadInput() {
        for (String uri : List.of(
                "",
                "localhost",
                "http://localhost",
                "bolt://a b",
                "bolt://localhost:99999",
                "bolt://localhost?a=b",
                "bolt://me:hunter2@localhost")) {
            assertThatThrownBy(() -> new TeamServer(uri, "neo4j", null))
                    .as(uri)
                    .isInstanceOf(BadGraphInputException.class)
                    .hasMessageNotContaining("hunter2");
        }
    }

    @Test
    void aNewerFormatIsRefusedUntouched() {
        server.with(Tracker.DELETE);
        server.cypher("MATCH (g:Showrunner) SET g.format = 99");

        assertThatThrownBy(() -> server.with(Tracker.DARK))
                .isInstanceOf(BadGraphInputException.class)
                .hasMessageContaining("format 99");
        assertThat(server.cypher("MATCH (r:Report) RETURN r")).hasSize(1);
    }
}
