package showrunner.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;
import showrunner.device.rig.Patience;

/** A real run in a process of its own, behind the demo app's login, while things die around it. */
@Tag("slow")
class SignalsTest {
    private static final Path WITH_LOGIN =
            Path.of(System.getProperty("showrunner.checkout"), "scenarios", "with-login");
    private static final String PASSWORD = "opera-2468";

    @TempDir
    Path folder;

    @Test
    void ctrlCKeepsTheReportAndLeavesNoProcessAndTheResumedRunOutlivesItsDevice() throws Exception {
        Process run = start();
        var output = new StringBuilder();
        try (BufferedReader lines = run.inputReader(StandardCharsets.UTF_8)) {
            readUntil("Tap \"Bonus episodes\"", lines, output);
            List<ProcessHandle> children = run.descendants().toList();
            // The JVM answers this signal as it does Ctrl-C's.
            run.toHandle().destroy();
            assertThat(children).hasSizeGreaterThanOrEqualTo(2);
            lines.lines().forEach(line -> output.append(line).append('\n'));
            assertThat(run.waitFor(5, TimeUnit.MINUTES)).isTrue();
            Patience.untilEnded(children);
        } finally {
            run.destroyForcibly();
        }
        assertThat(output).contains("Cut short", "Report: ").doesNotContain("\tat ");
        assertThat(folder.resolve("workspace/runs/0001/report.html")).content().contains("Bonus episodes");

        Process resumed = start("--resume", "latest", "--no-graph");
        try (BufferedReader lines = resumed.inputReader(StandardCharsets.UTF_8)) {
            readUntil("Tap \"Bonus episodes\"", lines, output);
            resumed.descendants().forEach(ProcessHandle::destroyForcibly);
            lines.lines().forEach(line -> output.append(line).append('\n'));
            assertThat(resumed.waitFor()).as(output.toString()).isZero();
        } finally {
            resumed.destroyForcibly();
        }
        assertThat(output).contains("1 scenario: 1 completed", "No findings").doesNotContain(PASSWORD);
        try (Stream<Path> files = Files.walk(folder.resolve("workspace"))) {
            // The converted app knows its own password.
            Path converted = folder.resolve("workspace/cache/converted");
            for (Path file : files.filter(path -> Files.isRegularFile(path) && !path.startsWith(converted))
                    .toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1).contains(PASSWORD))
                        .as(file.toString())
                        .isFalse();
            }
        }
    }

    private static void readUntil(String text, BufferedReader lines, StringBuilder output) throws IOException {
        String line;
        do {
            line = lines.readLine();
            if (line == null) {
                throw new AssertionError("The run ended before " + text + ":\n" + output);
            }
            output.append(line).append('\n');
        } while (!line.contains(text));
    }

    private Process start(String... more) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.awt.headless=true",
                "-Dshowrunner.home=" + System.getProperty("showrunner.home"),
                "-cp",
                System.getProperty("java.class.path"),
                "showrunner.cli.Main",
                "run",
                WITH_LOGIN.resolve("hear-a-bonus-episode.md").toString(),
                "--app",
                Cli.DEMO.resolve("fixed.apk").toString(),
                "--device",
                "embedded",
                "--workspace",
                folder.resolve("workspace").toString()));
        command.addAll(List.of(more));
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of(
                        "SHOWRUNNER_SETUP",
                        WITH_LOGIN.resolve("sign-in.md").toString(),
                        "SHOWRUNNER_SECRETS",
                        "DEMO_PASSWORD",
                        "DEMO_PASSWORD",
                        PASSWORD));
        return builder.start();
    }
}
