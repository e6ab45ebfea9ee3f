package showrunner.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static showrunner.reports.SampleRun.bug;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.StorageException;
import showrunner.reports.verdict.Decision;
import showrunner.reports.verdict.Verdict;

class FaultsTest {
    /** Makes writes fail part-way once a file reaches a few tens of kilobytes, as they do on a disk that fills up. */
    private static final List<String> SMALL_DISK = List.of("sh", "-c", "ulimit -f 40; exec \"$@\"", "sh");

    private @TempDir Path folder;
    private Workspace workspace;

    @BeforeEach
    void findOneBug() {
        workspace = Workspace.open(folder);
        SampleRun.run(workspace, bug("aaa", "Lost"));
    }

    @Test
    @Tag("slow")
    void noVerdictIsLostWhenItsWriterIsKilledAtTwentyMomentsBesideAnotherWriterAndARun() throws Exception {
        var random = new Random(20);
        List<String> acknowledged = new ArrayList<>();
        for (int round = 0; round < 10; round++) {
            List<Process> writers = List.of(start(List.of(), "verdicts"), start(List.of(), "verdicts"));
            SampleRun.run(workspace, bug("aaa", "Lost"));
            for (Process writer : writers) {
                BufferedReader output = writer.inputReader();
                for (int i = random.nextInt(3); i >= 0; i--) {
                    acknowledged.add(output.readLine());
                }
                LockSupport.parkNanos(random.nextInt(8_000_000));
                // Through the handle, since the Process would close the output that is still to be read.
                writer.toHandle().destroyForcibly();
                assertThat(writer.waitFor()).isNotZero();
                output.lines().forEach(acknowledged::add);
            }
        }

        assertThat(storedVerdicts()).containsAll(acknowledged);
        assertTheNextVerdictWorks();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aVerdictThatDoesNotFitIsRefusedWhole() throws IOException {
        List<String> output =
                start(SMALL_DISK, "verdicts").inputReader().lines().toList();

        assertThat(output).last().asString().startsWith("could not write " + folder.resolve("verdicts.jsonl"));
        assertThat(storedVerdicts()).isNotEmpty().isEqualTo(output.subList(0, output.size() - 1));
        assertThat(workspace.problems()).isEmpty();
        assertTheNextVerdictWorks();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aJournalThatRunsOutOfRoomKeepsEveryEventBefore() throws Exception {
        Process writer = start(SMALL_DISK, "journal");
        List<String> output = writer.inputReader().lines().toList();
        writer.waitFor();

        Run run = RunReports.write(workspace.run("latest")).run();
        assertThat(output).last().asString().startsWith("could not write " + Run.journal(run.folder()));
        assertThat(run.events()).isNotEmpty().hasSize(output.size() - 1);
        assertThat(run.unreadLines()).isZero();
        assertThat(Run.inProgress(run.folder())).isFalse();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsCalledThatWithARemedy() throws IOException {
        Path verdicts = Files.createSymbolicLink(workspace.verdicts().file(), Path.of("/dev/full"));

        assertThatThrownBy(() -> workspace.findings().decide("aaa", new Decision.Accept(), "ann"))
                .isInstanceOf(StorageException.class)
                .hasMessage("could not write " + verdicts + ": the disk is full. Free some space, for example with "
                        + "`showrunner runs prune`");
        Files.delete(verdicts);
    }

    @Test
    void aJournalTooLargeForTheHeapIsRefusedWithTheOptionThatHelps() throws IOException {
        Path run = workspace.run("latest");
        try (var sparse = new RandomAccessFile(Run.journal(run).toFile(), "rw")) {
            sparse.setLength(Runtime.getRuntime().maxMemory() / 3);
        }

        assertThatThrownBy(() -> Run.read(run))
                .isInstanceOf(StorageException.class)
                .hasMessageContaining("-Xmx");
    }

    private List<String> storedVerdicts() {
        return workspace.verdicts().ledger().standing("aaa").verdicts().stream()
                .map(Verdict::id)
                .toList();
    }

    private void assertTheNextVerdictWorks() {
        workspace.findings().decide("aaa", new Decision.Accept(), "bo");
        assertThat(Workspace.open(folder).findings().get("aaa").status()).isEqualTo(Finding.Status.ACCEPTED);
    }

    private Process start(List<String> wrapper, String what) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), EndlessWriter.class.getName()));
        command.addAll(List.of(folder.toString(), what));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
