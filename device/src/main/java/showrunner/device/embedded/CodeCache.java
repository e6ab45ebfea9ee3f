package showrunner.device.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * Keeps the classes that were converted for one APK between runs. The app can reach only a copy, so nothing that it
 * writes is ever run as another app.
 */
record CodeCache(Path kept, Path copy) {
    void lend() throws IOException {
        if (Files.isRegularFile(kept)) {
            Files.copy(kept, copy);
        }
    }

    /** Once the app has ended. Two runs may do this at once: each publishes a whole file, and either will do. */
    boolean takeBack() {
        try {
            boolean changed = Files.isRegularFile(copy, LinkOption.NOFOLLOW_LINKS)
                    && (!Files.exists(kept) || Files.mismatch(copy, kept) >= 0);
            if (changed) {
                Files.move(copy, kept, StandardCopyOption.ATOMIC_MOVE);
            }
            return changed;
        } catch (IOException costsOnlyTime) {
            return false;
        }
    }
}
