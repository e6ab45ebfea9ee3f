package showrunner.device.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.embedded.protocol.Reply;

class FastStartTest {
    private static final Path HOME = Path.of(System.getProperty("showrunner.home"));

    @TempDir
    Path folder;

    @Test
    void aPreparedDeviceTakesTheFrameworkFromTheArchiveAndUnpacksNoTextData() throws IOException {
        FastStart.prepare(HOME);
        Installation installation = Installation.in(HOME);
        Apk demo = Apk.read(HOME.resolve("demo/fixed.apk"));

        try (var children = new Children(installation, Confinement.strongestHere(), demo, folder, true)) {
            var options = new ArrayList<>(FastStart.options(installation, children.scratch()));
            options.add("-Xlog:class+load:file=loaded.txt");
            Connection android = children.startAndroid(options);
            assertThat(android.receive()).isInstanceOf(Reply.Ready.class);
            android.finish();

            assertThat(Files.readAllLines(children.scratch().resolve("loaded.txt")))
                    .filteredOn(line -> line.contains(" android.app.ActivityThread "))
                    .isNotEmpty()
                    .allMatch(line -> line.contains("shared objects file"));
            try (var files = Files.walk(children.scratch())) {
                assertThat(files).noneMatch(file -> file.toString().endsWith(".dat"));
            }
        }
    }

    @Test
    void whatWasPreparedForOtherJarsIsNotUsed() throws IOException {
        Path jars = Files.createDirectories(folder.resolve("embedded/android"));
        Path jar = Files.writeString(jars.resolve("showrunner-embedded-android.jar"), "one");
        Path prepared = Files.createDirectories(Installation.in(folder).prepared());
        Path scratch = folder.resolve("scratch");
        assertThat(FastStart.options(Installation.in(folder), scratch)).contains("-Dshowrunner.prepared=" + prepared);

        Files.setLastModifiedTime(jar, FileTime.fromMillis(0));

        assertThat(FastStart.options(Installation.in(folder), scratch))
                .containsExactly("-Dshowrunner.prepared=" + scratch.resolve("tmp"));
    }
}
