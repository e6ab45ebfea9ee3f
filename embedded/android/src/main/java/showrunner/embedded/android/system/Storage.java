package showrunner.embedded.android.system;

import android.os.Environment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.robolectric.shadows.ShadowEnvironment;
import org.robolectric.shadows.ShadowStatFs;

/** The app's private folders and the memory card, all in the scratch folder. */
public record Storage(Path scratch) {
    private static final Path CARDS = Path.of("/storage/emulated");
    private static final int BLOCKS = 4 << 20;
    private static final List<String> CARD_FOLDERS =
            List.of("DCIM", "Documents", "Download", "Movies", "Music", "Pictures");

    Path data(String app) {
        return packages().resolve(app);
    }

    private Path packages() {
        return scratch.resolve("data");
    }

    Path deviceData() {
        return scratch.resolve("device-data");
    }

    /** Under the name that a phone gives it, where the sandbox shows the scratch folder there too. */
    Path card() {
        try {
            return (Files.exists(CARDS) && Files.isSameFile(CARDS, scratch) ? CARDS : scratch).resolve("0");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void wipe() {
        for (Path folder : List.of(packages(), deviceData(), card())) {
            if (Files.exists(folder)) {
                try (Stream<Path> files = Files.walk(folder)) {
                    for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                        Files.deleteIfExists(file);
                    }
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
    }

    public void mount(String app) {
        try {
            Files.createDirectories(data(app));
            Files.createDirectories(deviceData());
            for (String folder : CARD_FOLDERS) {
                Files.createDirectories(card().resolve(folder));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ShadowEnvironment.setExternalStorageState(Environment.MEDIA_MOUNTED);
        ShadowEnvironment.setExternalStorageState(card().toFile(), Environment.MEDIA_MOUNTED);
        ShadowEnvironment.setExternalStorageDirectory(card());
        ShadowEnvironment.setExternalStoragePublicDirectory(card());
        ShadowEnvironment.setIsExternalStorageEmulated(true);
        for (Path volume : List.of(scratch, card())) {
            ShadowStatFs.registerStats(volume.toFile(), BLOCKS, BLOCKS / 2, BLOCKS / 2);
        }
    }
}
