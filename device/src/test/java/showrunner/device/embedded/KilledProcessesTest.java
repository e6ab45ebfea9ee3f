package showrunner.device.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.DeviceException;
import showrunner.device.rig.Patience;

/** Two runs convert one APK into one cache. One run is killed, and so is the other's device. */
@Tag("slow")
class KilledProcessesTest {
    @TempDir
    Path cache;

    @Test
    @Timeout(600)
    void nothingStaysBehindAndTheNextCommandWorks() throws Exception {
        Process otherRun = startAnotherRun();
        try {
            Set<ProcessHandle> before = ProcessHandle.current().children().collect(Collectors.toSet());
            try (var probe = new ProbeApp(cache)) {
                probe.device.reset(true);
                assertThat(ProbeApp.result(probe.order("count"))).isEqualTo("1 1");

                assertThat(otherRun.inputReader().readLine()).isEqualTo("running");
                List<ProcessHandle> orphans = otherRun.descendants().toList();
                otherRun.destroyForcibly().waitFor();
                assertThat(orphans).isNotEmpty();
                Patience.untilEnded(orphans);

                List<ProcessHandle> device = ProcessHandle.current()
                        .children()
                        .filter(child -> !before.contains(child))
                        .flatMap(child -> Stream.concat(Stream.of(child), child.descendants()))
                        .toList();
                device.forEach(ProcessHandle::destroyForcibly);
                Patience.untilEnded(device);
                assertThatThrownBy(probe.device::observe)
                        .isInstanceOf(DeviceException.class)
                        .hasMessageContaining("says nothing about the app");
                probe.device.reset(false);
                assertThat(ProbeApp.result(probe.order("count"))).isEqualTo("2 2");
            }
        } finally {
            otherRun.destroyForcibly();
        }

        Scratch.under(cache.resolve("scratch")).delete();
        assertThat(cache.resolve("scratch")).isEmptyDirectory();
        try (Stream<Path> converted = Files.list(cache.resolve("converted"))) {
            assertThat(converted.toList())
                    .hasSize(1)
                    .allSatisfy(file -> assertThat(file).isNotEmptyFile());
        }
    }

    private Process startAnotherRun() throws Exception {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dshowrunner.home=" + System.getProperty("showrunner.home"),
                        "-Dshowrunner.checkout=" + System.getProperty("showrunner.checkout"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        ProbeApp.class.getName(),
                        cache.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
