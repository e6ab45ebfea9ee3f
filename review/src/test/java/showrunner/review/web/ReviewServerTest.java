package showrunner.review.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static showrunner.reports.SampleRun.bug;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.verdict.Decision;
import showrunner.trackers.TrackerAccess;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ReviewServerTest {
    private Path folder;
    private Workspace workspace;
    private ReviewServer server;
    private String host;
    private String token;

    @BeforeAll
    void serve(@TempDir Path temporary) {
        folder = temporary;
        workspace = Workspace.open(folder.resolve("workspace"));
        SampleRun.run(workspace, bug("aaa", "Lost"), bug("bbb", "Linked"), bug("ccc", "Judged"));
        server = ReviewServer.start(workspace, settings(0));
        host = "Host: " + server.address().getAuthority();
        token = "?" + server.address().getQuery();
    }

    @AfterAll
    void stop() {
        server.close();
    }

    private static ReviewSettings settings(int port) {
        return new ReviewSettings("127.0.0.1", port, "ann", "", TrackerAccess.of(Map.of()), Set.of(), Optional::empty);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/api/findings", "/api/pulse", "/runs/0001/report", "/api/findings/aaa/export/gif"})
    void nothingOfTheWorkspaceIsServedWithoutTheToken(String path) throws IOException {
        assertThat(send("GET " + path, "", host)).startsWith("HTTP/1.1 401");
        assertThat(send("GET " + path + "?token=0", "", host)).startsWith("HTTP/1.1 401");
        assertThat(send("GET /assets/.." + path, "", host)).startsWith("HTTP/1.1 4");
        assertThat(send("GET " + path + token, "", host)).startsWith("HTTP/1.1 200");
    }

    @Test
    void anotherHostNameOrAnotherSiteIsRefusedEvenWithTheToken() throws IOException {
        String accept = "POST /api/findings/aaa/accept" + token;

        assertThat(send(accept, "", "Host: other.example")).startsWith("HTTP/1.1 403");
        assertThat(send(accept, "", host, "Origin: http://other.example")).startsWith("HTTP/1.1 403");
        assertThat(send(accept, "", host, "Origin: http://127.0.0.1:1")).startsWith("HTTP/1.1 403");
        assertThat(send(accept, "", host, "Origin: null")).startsWith("HTTP/1.1 403");
        assertThat(send(accept.replace("POST", "GET"), "", host)).startsWith("HTTP/1.1 4");
        assertThat(workspace.findings().get("aaa").status()).isEqualTo(Finding.Status.NEW);
    }

    @Test
    void onlyTheWorkspacesOwnPicturesAreServed() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.png"), "the secret");
        Dossier linked = workspace.findings().dossier("bbb");
        String picture = linked.finding().screenshots().get(0).picture();
        Files.delete(linked.folder().resolve(picture));
        Files.createSymbolicLink(linked.folder().resolve(picture), secret);

        assertThat(send("GET /pictures/findings/aaa/" + picture + token, "", host))
                .contains("Content-Type: image/png");
        for (String path : List.of(
                "/pictures/findings/bbb/" + picture,
                "/pictures/findings/aaa/screens/..%2F..%2F..%2F..%2Fsecret.png",
                "/pictures/runs/0001/screens/..%2F..%2F..%2F..%2Fsecret.png",
                "/pictures/runs/..%2Ffindings%2Faaa/" + picture,
                "/pictures/map/..%2Fsecret.png",
                "/assets/..%2FGuard.class")) {
            assertThat(send("GET " + path + token, "", host)).as(path).startsWith("HTTP/1.1 4");
        }
    }

    @Test
    void aBadRequestGetsOneLineAndChangesNothing() throws IOException {
        String reject = "POST /api/findings/aaa/reject" + token;

        assertThat(send(reject, "{\"reason\":", host)).endsWith("the request is not the JSON that was expected.");
        assertThat(send(reject, "{}", host)).startsWith("HTTP/1.1 400").contains("a rejection needs a reason");
        assertThat(send("GET /api/findings" + token + "&limit=-1", "", host)).endsWith("must be a whole number.");
        assertThat(send("GET /api/map" + token, "", host)).contains("There is no graph yet");
        assertThat(workspace.findings().get("aaa").status()).isEqualTo(Finding.Status.NEW);
    }

    @Test
    void thePulseChangesWithAVerdictFromElsewhereAndOnlyThen() throws IOException {
        String before = pulse();
        assertThat(pulse()).isEqualTo(before);

        Workspace.open(workspace.root()).findings().decide("ccc", new Decision.Accept(), "bo");
        assertThat(pulse()).isNotEqualTo(before);
    }

    @Test
    void aPortThatIsTakenIsNamed() {
        int taken = server.address().getPort();

        assertThatThrownBy(() -> ReviewServer.start(workspace, settings(taken)))
                .hasMessageStartingWith("could not listen on 127.0.0.1:" + taken);
    }

    private String pulse() throws IOException {
        return send("GET /api/pulse" + token, "", host).split("\r\n\r\n")[1];
    }

    /** By hand, since an HTTP client would mend the paths and refuse to set Host. */
    private String send(String request, String body, String... headers) throws IOException {
        try (var socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            String text = request + " HTTP/1.1\r\n" + String.join("\r\n", headers)
                    + "\r\nConnection: close\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
            socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
        }
    }
}
