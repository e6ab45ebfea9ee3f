package showrunner.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.Options;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.device.Action;
import showrunner.device.Device;
import showrunner.device.DeviceInfo;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Finding;

@Timeout(180)
class ToolServerTest {
    @TempDir
    private Path folder;

    @Test
    void stepsBuildOnEachOtherAndWhatTheyShowIsConfirmedAtTheEnd() throws Exception {
        var app = new NotesApp(Fault.PIN_CRASHES);
        try (var client = client(on(app))) {
            JsonNode look = client.call("look", Map.of());
            assertThat(look.at("/content/0/text").asText()).contains("Screen \"Notes\"", "button \"Add note\"");
            assertThat(look.at("/content/1/mimeType").asText()).isEqualTo("image/jpeg");
            assertThat(step(client, "Tap \"Groceries\"")).startsWith("Played.").contains("button \"Pin\"");
            assertThat(step(client, "Tap \"Pin\"")).contains("Suspected");
            assertThat(app.resets).hasSize(1);

            assertThat(client.text("end_session", Map.of())).contains("1 new defect");
            assertThat(finding().confirmed()).isTrue();
            assertThat(app.closed).isFalse();
        }
        assertThat(app.closed).isTrue();
    }

    @Test
    void aStoryFindsABugThatTheNextBuildFixesAndNoVerdictIsWritten() throws Exception {
        Path apk = Files.writeString(folder.resolve("app.apk"), "buggy");
        Files.writeString(folder.resolve("pin.md"), "1. Tap \"Groceries\"\n2. Tap \"Pin\"\n");
        Options options = on().device(
                        apk.toString(),
                        () -> apk.toFile().length() == 5 ? new NotesApp(Fault.PIN_CRASHES) : new NotesApp());
        try (var client = new PipedClient(options, apk.toString(), folder)) {
            String run = client.text("play_story", Map.of("path", "pin.md"));
            String id = finding().id();
            assertThat(run).contains(id);
            assertThat(client.notifications)
                    .anyMatch(note -> note.at("/params/message").asText().equals("2. Tap \"Pin\""));
            assertThat(client.notifications.stream()
                            .map(note -> note.at("/params/progress").asInt())
                            .toList())
                    .isSorted()
                    .doesNotHaveDuplicates();
            assertThat(client.text("list_findings", Map.of())).contains(id);
            JsonNode read = client.call("read_finding", Map.of("id", id));
            assertThat(read.at("/content/0/text").asText()).contains("Board.java:12");
            assertThat(read.findValues("mimeType")).hasSize(2);
            assertThat(client.text("replay_finding", Map.of("id", id))).startsWith(id + " is still there.");
            step(client, "Tap \"Groceries\"");

            Files.writeString(apk, "mended build");
            assertThat(client.text("look", Map.of())).contains("Screen \"Notes\"", "built again");
            assertThat(client.text("replay_finding", Map.of("id", id))).startsWith(id + " is fixed.");
            assertThat(workspace().findings().dossier(id).standing().verdicts()).isEmpty();
        }
    }

    @Test
    void onlyAStoryFileTypesASecretAndNoAnswerShowsIt() throws Exception {
        var app = new NotesApp(Fault.LOCKED);
        String typing = "Type \"${WORD}\" into \"Password\"";
        Files.writeString(
                folder.resolve("unlock.md"),
                "1. " + typing + "\n2. Tap \"Unlock\"\n   Expect: \"Groceries\" is shown\n");
        try (var client = client(on(app).secrets(Map.of("WORD", NotesApp.PASSWORD)))) {
            assertThat(step(client, typing)).startsWith("Not played.");
            assertThat(client.text("play_story", Map.of("steps", List.of(Map.of("step", typing)))))
                    .contains("incomplete");
            assertThat(app.performed).noneMatch(action -> NotesApp.PASSWORD.equals(action.value()));

            assertThat(client.text("play_story", Map.of("path", "unlock.md")))
                    .contains("1 held")
                    .doesNotContain(NotesApp.PASSWORD);
            assertThat(client.notifications.toString()).doesNotContain(NotesApp.PASSWORD);
        }
    }

    @Test
    void theGuardHoldsOnARealDevice() throws Exception {
        var phone = new NotesApp() {
            @Override
            public DeviceInfo info() {
                return new DeviceInfo("phone", super.info().app(), "1.0", false);
            }
        };
        try (var client = client(on(phone).avoid(List.of("Pin")))) {
            step(client, "Tap \"Groceries\"");
            assertThat(step(client, "Tap \"Delete\"")).startsWith("Not played.").contains("on a real device");
            assertThat(step(client, "Tap \"Pin\"")).startsWith("Not played.").contains("avoid: Pin");
            assertThat(phone.performed).hasSize(1);
        }
    }

    @Test
    void aSessionHasTheActionsOfOneScenario() throws Exception {
        try (var client = client(on(new NotesApp()).maxActions(1))) {
            step(client, "Tap \"Groceries\"");
            assertThat(step(client, "Tap \"Pin\"")).startsWith("Not played.").contains("--max-actions");
            client.call("end_session", Map.of());
            assertThat(step(client, "Tap \"Groceries\"")).startsWith("Played.");
        }
    }

    @Test
    void aCancelledCallStopsUnansweredAndTheNextOneWorks() throws Exception {
        var hanging = new LinkedBlockingQueue<NotesApp>();
        Files.writeString(folder.resolve("open.md"), "1. Tap \"Groceries\"\n");
        try (var client = client(on().device("notes", () -> hangingApp(hanging)))) {
            for (var call : Map.of(
                            "play_story", Map.of("path", "open.md"), "play_step", Map.of("step", "Tap \"Groceries\""))
                    .entrySet()) {
                int request = client.begin(call.getKey(), call.getValue());
                NotesApp stuck = hanging.take();
                assertThat(client.text("list_findings", Map.of())).isEqualTo("No findings.");
                client.notify("notifications/cancelled", Map.of("requestId", request));
                assertThat(client.text("look", Map.of())).contains("Screen \"Notes\"");
                assertThat(stuck.closed).isTrue();
            }
        }
    }

    @Test
    void badCallsAreExplained() throws Exception {
        Path stories = Files.createDirectory(folder.resolve("stories"));
        Files.writeString(folder.resolve("other.md"), "1. Tap \"Groceries\"\n");
        var app = new NotesApp();
        try (var client = new PipedClient(on(app), "notes", stories)) {
            assertThat(client.text("play_story", Map.of("path", "../other.md"))).contains("is outside");
            assertThat(client.text("play_story", Map.of("path", "none.md"))).contains("There is no story");
            assertThat(client.text("play_story", Map.of())).contains("either");
            assertThat(client.text("replay_finding", Map.of("id", "abc"))).contains("no finding has the id");
            assertThat(client.text("search_graph", Map.of("text", "open"))).contains("--no-graph");
            assertThat(client.call("play_step", Map.of("step", " "))
                            .path("isError")
                            .asBoolean())
                    .isTrue();
            assertThat(app.resets).isEmpty();
        }
    }

    private static NotesApp hangingApp(BlockingQueue<NotesApp> hanging) {
        return new NotesApp() {
            @Override
            public void perform(Action action) {
                hanging.add(this);
                try {
                    new CountDownLatch(1).await();
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new CancellationException();
                }
            }
        };
    }

    private static String step(PipedClient client, String step) throws IOException {
        return client.text("play_step", Map.of("step", step));
    }

    private Options on(Device... devices) {
        return TestRuns.on(folder.resolve("workspace"), devices);
    }

    private PipedClient client(Options options) throws IOException {
        return new PipedClient(options, "notes", folder);
    }

    private Workspace workspace() {
        return Workspace.look(folder.resolve("workspace"));
    }

    private Finding finding() {
        return workspace().findings().all().get(0).finding();
    }
}
