package showrunner.graph.store;

import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import showrunner.graph.GraphSettings;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.LetterEmbedder;
import showrunner.graph.build.BuildListener;

/** Real processes on one folder. Starting a server takes seconds, so each test tells a longer story. */
@Timeout(600)
@Tag("slow")
class EmbeddedServerTest {
    private static final int KILLS = 20;

    private final List<Process> commands = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void endCommands() {
        commands.forEach(Process::destroyForcibly);
    }

    private KnowledgeGraph open() {
        return KnowledgeGraph.open(GraphSettings.embedded(folder), new LetterEmbedder());
    }

    private ProcessHandle server() throws IOException {
        String pid = Files.readString(folder.resolve("neo4j/address")).split(" ", 2)[1];
        return ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
    }

    private Process command(long firstEdition, String... wrapper) throws IOException {
        List<String> line = new ArrayList<>(List.of(wrapper));
        line.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Dslf4j.internal.verbosity=ERROR",
                "-Dshowrunner.home=" + System.getProperty("showrunner.home"),
                "-cp",
                System.getProperty("java.class.path"),
                EndlessBuild.class.getName(),
                folder.toString(),
                Long.toString(firstEdition)));
        Process command = new ProcessBuilder(line).redirectErrorStream(true).start();
        commands.add(command);
        return command;
    }

    private static BufferedReader go(Process command) throws IOException {
        command.getOutputStream().write('\n');
        command.getOutputStream().flush();
        return command.inputReader();
    }

    private static void assertWhole(KnowledgeGraph graph) {
        assertThat(graph.stories())
                .hasSize(EndlessBuild.REPORTS)
                .allMatch(story -> story.steps().size() == EndlessBuild.STEPS);
        assertThat(graph.stats().oracles()).isEqualTo(EndlessBuild.REPORTS);
        assertThat(graph.search().steps("Open the folders", 1).get(0).sources()).hasSize(EndlessBuild.REPORTS);
    }

    private static void assertNextBuildCompletes(KnowledgeGraph graph) {
        graph.build(EndlessBuild.edition(0), BuildListener.SILENT);
        assertWhole(graph);
        assertThat(graph.search().steps("Tap \"Edition 0\"", 1).get(0).sources())
                .hasSize(EndlessBuild.REPORTS);
    }

    @Test
    void aBuildKilledAtAnyMomentLeavesAWholeGraphAndNoProcess() throws Exception {
        var random = new Random(20);
        Process next = command(1_000);
        try (KnowledgeGraph graph = open()) {
            graph.build(EndlessBuild.edition(0), BuildListener.SILENT);
            for (int kill = 1; kill <= KILLS; kill++) {
                Process victim = next;
                next = command(1_000L * (kill + 1));
                BufferedReader output = go(victim);
                for (int stages = 1 + random.nextInt(5); stages > 0; stages--) {
                    assertThat(output.readLine()).isEqualTo("building");
                }
                Thread.sleep(random.nextInt(120));
                if (kill == KILLS / 2) {
                    ProcessHandle server = server();
                    server.destroyForcibly();
                    victim.destroyForcibly();
                    server.onExit().join();
                }
                victim.destroyForcibly().waitFor();
                assertWhole(graph);
            }
            assertNextBuildCompletes(graph);
            assertThat(go(next).readLine()).isEqualTo("building");
        }
        ProcessHandle server = server();
        next.destroyForcibly();

        assertThat(server.onExit()).succeedsWithin(Duration.ofMinutes(2));
    }

    /** A limit on the size of files fails writes as a full disk does, and needs no rights to set up. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFullDiskEndsTheBuildWithAdviceAndLosesNothing() throws Exception {
        Process cramped = command(1, "sh", "-c", "ulimit -f 600 && exec \"$@\"", "sh");

        List<String> output = go(cramped).lines().toList();

        assertThat(cramped.waitFor()).isEqualTo(3);
        assertThat(output).hasSizeGreaterThan(5).last().asString().containsAnyOf("File too large", "server.log");
        assertThat(startServerThatCannotWrite()).isEqualTo(1);
        assertThat(folder.resolve("neo4j/suspect")).doesNotExist();
        assertThat(folder.resolve("neo4j/damaged")).doesNotExist();
        ProcessHandle server;
        try (KnowledgeGraph graph = open()) {
            assertWhole(graph);
            assertNextBuildCompletes(graph);
            server = server();
        }
        assertThat(server.isAlive()).as("the server, after the last command").isFalse();
        assertThat(Files.getPosixFilePermissions(folder.resolve("neo4j/password")))
                .hasSize(2);
    }

    /** Waits for the server before it to let go of the folder. */
    private int startServerThatCannotWrite() throws Exception {
        ProcessBuilder server = ServerCommand.forFolder(folder.resolve("neo4j")).redirectOutput(Redirect.DISCARD);
        server.command().addAll(0, List.of("sh", "-c", "ulimit -f 0 && exec \"$@\"", "sh"));
        try (var lock = FileChannel.open(folder.resolve("neo4j/server.lock"), WRITE)) {
            lock.lock();
        }
        try (var lease = new Lease(folder.resolve("neo4j/leases"))) {
            Process started = server.start();
            commands.add(started);
            return started.waitFor();
        }
    }
}
