package showrunner.cli.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ScreenshotsTest {
    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege there.")
    void aFolderMayBeNamedThroughALink() throws IOException {
        Path real = Files.createDirectory(folder.resolve("real"));
        Files.createFile(real.resolve("home.png"));
        Path link = Files.createSymbolicLink(folder.resolve("latest"), real);

        assertThat(new Screenshots(List.of(link), null, false, note -> {}).files())
                .containsExactly(link.resolve("home.png"));
    }
}
