package showrunner.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.reports.evidence.ScreenFolder;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.storage.StorageException;

class ScreenFolderTest {
    @Test
    void aScreenIsNotLoadedThroughALink(@TempDir Path folder) throws IOException {
        var screens = new ScreenFolder(folder.resolve("run"));
        ScreenRef ref =
                screens.store(new Screen(new Screenshot(new byte[] {1}, 1, 1), List.of(), "org.example", "Main"));
        assertThat(screens.load(ref).app()).isEqualTo("org.example");

        replaceByALink(screens.owner().resolve(ref.hierarchy()), folder);
        assertThat(screens.load(ref).app()).isEmpty();

        replaceByALink(screens.owner().resolve(ref.picture()), folder);
        assertThatThrownBy(() -> screens.load(ref)).isInstanceOf(StorageException.class);
    }

    private static void replaceByALink(Path file, Path elsewhere) throws IOException {
        Files.createSymbolicLink(file, Files.move(file, elsewhere.resolve(file.getFileName())));
    }
}
