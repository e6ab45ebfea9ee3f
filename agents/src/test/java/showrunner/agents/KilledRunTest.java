package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.agents.orchestrator.Diversion;
import showrunner.language.Embedder;
import showrunner.reports.Workspace;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;

@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class KilledRunTest {
    private static final int KILLS = 20;
    private static final List<Scenario> SUITE = List.of(
            TestRuns.scenario("pin", "Open \"Groceries\"; Tap Pin"),
            TestRuns.scenario("delete", "Open \"Groceries\"; Tap Delete; Tap OK"));

    @TempDir
    Path workspace;

    /** Plays the suite over and over, and prints a line for each event that has been stored. */
    public static void main(String[] arguments) {
        while (true) {
            new Showrunner(options(Path.of(arguments[0]))
                            .cache(false)
                            .listener(
                                    event -> System.out.println(event.getClass().getSimpleName())))
                    .run(SUITE);
        }
    }

    @Test
    void aRunKilledAtAnyMomentLosesNothingThatItStoredAndResumes() throws Exception {
        var random = new Random(20);
        for (int kill = 0; kill < KILLS; kill++) {
            int runsBefore = Workspace.look(workspace).runs().size();
            int events = 1 + random.nextInt(32);
            killAfter(events, random.nextInt(15));

            Workspace left = Workspace.look(workspace);
            assertThat(left.problems()).isEmpty();
            assertThat(left.runs().stream().skip(runsBefore).flatMap(run -> Run.read(run).events().stream()))
                    .hasSizeGreaterThanOrEqualTo(events);
            assertResumes();
        }
    }

    @Test
    void aFullDiskEndsTheRunWithAMessageAndItResumes() throws Exception {
        Process cramped = child("ulimit -f 8").redirectErrorStream(true).start();

        assertThat(new String(cramped.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("StorageException: could not write");
        assertThat(cramped.waitFor()).isNotZero();
        assertResumes();
    }

    private void assertResumes() {
        Run resumed = new Showrunner(options(workspace))
                .resume("latest", SUITE, scenario -> Diversion.NONE)
                .run();
        assertThat(TestRuns.statuses(resumed)).containsExactly(RunStatus.COMPLETED, RunStatus.COMPLETED);
        assertThat(resumed.findings()).hasSize(2);
    }

    /** @param limit a shell command to run first */
    private ProcessBuilder child(String limit) throws IOException {
        return new ProcessBuilder(
                "sh",
                "-c",
                limit + " && exec \"$@\"",
                "sh",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + Files.createDirectories(workspace.resolve("tmp")),
                "-cp",
                System.getProperty("java.class.path"),
                KilledRunTest.class.getName(),
                workspace.toString());
    }

    private void killAfter(int events, int millis) throws Exception {
        Process child =
                child("true").redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try (BufferedReader lines = child.inputReader()) {
            assertThat(lines.lines().limit(events).count()).isEqualTo(events);
            Thread.sleep(millis);
            child.destroyForcibly().waitFor();
        } finally {
            child.destroyForcibly();
        }
    }

    private static Options options(Path workspace) {
        return TestRuns.on(workspace, new NotesApp(Fault.PIN_CRASHES, Fault.DELETED_NOTE_STAYS))
                .embedder(new Hashes());
    }

    /** These steps quote their controls, so the child can start without loading a model. */
    private static final class Hashes implements Embedder {
        @Override
        public String name() {
            return "hashes";
        }

        private int dimensions() {
            return 26;
        }

        @Override
        public List<float[]> embed(List<String> texts) {
            return texts.stream()
                    .map(text -> {
                        float[] vector = new float[dimensions()];
                        vector[Math.floorMod(text.hashCode(), dimensions())] = 1;
                        return vector;
                    })
                    .toList();
        }
    }
}
