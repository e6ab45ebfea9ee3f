package showrunner.links.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.MethodRun;
import showrunner.reports.storage.Disk;

class R8MappingTest {
    private static final String MAPPING = """
            # compiler: R8
            # pg_map_id: 1a2b3c4
            org.example.Notes -> a.b:
            # {"id":"sourceFile","fileName":"Notes.kt"}
                int count -> a
                1:3:void save(int):10:12 -> a
                4:4:int org.example.Store.size():71:71 -> a
                4:4:void save(int):13 -> a
                5:6:void open():30:30 -> a
                  # {"id":"com.android.tools.r8.residualsignature","signature":"()V"}
                void close() -> b
            """;

    @TempDir
    private Path folder;

    @Test
    void linesTellMethodsOfOneNameApartAndBringBackWhatWasInlined() {
        R8Mapping mapping = R8Mapping.read(write("mapping.txt", MAPPING));
        assertThat(mapping.retrace(new MethodRun("a.b", "a", "SourceFile", List.of(2, 4))))
                .containsExactly(
                        new MethodRun("org.example.Notes", "save", "Notes.kt", List.of(11, 13)),
                        new MethodRun("org.example.Store", "size", "", List.of(71)));
        assertThat(mapping.retrace(new MethodRun("a.b", "a", "", List.of())))
                .extracting(MethodRun::method)
                .containsExactly("save", "size", "open");
        assertThat(StackFrames.in(
                        "x.Y\n\tat a.b.b(SourceFile:9)\nCaused by: x.Z\n\tat a.b.a(r8-map-id-1a2b:6)\n", mapping))
                .containsExactly(
                        new MethodRun("org.example.Notes", "open", "Notes.kt", List.of(30)),
                        new MethodRun("org.example.Notes", "close", "Notes.kt", List.of(9)));
    }

    @Test
    void onlyTheMappingOfThatVeryBuildIsUsed() throws IOException {
        Path other = write(
                "app/build/outputs/mapping/beta/mapping.txt",
                MAPPING.replace("1a2b3c4", "fffffff").replace("Notes", "Old"));
        write("app/build/outputs/mapping/release/mapping.txt", MAPPING);
        String release = apk("release.apk", "~~R8{\"backend\":\"dex\",\"pg-map-id\":\"1a2b3c4\"}");
        assertThat(MappingChoice.found(folder, release, note -> {}).type("a.b")).isEqualTo("org.example.Notes");
        assertThat(MappingChoice.found(folder, apk("debug.apk", "~~D8{}"), note -> {})
                        .type("a.b"))
                .isEqualTo("a.b");
        assertThatThrownBy(() -> MappingChoice.named(other, release)).hasMessageContaining("belongs to another build");
        assertThatThrownBy(() -> MappingChoice.named(write("notes.txt", "Dear diary"), release))
                .hasMessageContaining("maps no class");
    }

    private Path write(String path, String text) {
        Disk.write(folder.resolve(path), text);
        return folder.resolve(path);
    }

    private String apk(String name, String marker) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            zip.putNextEntry(new ZipEntry("classes.dex"));
            zip.write(marker.getBytes(StandardCharsets.UTF_8));
        }
        return folder.resolve(name).toString();
    }
}
