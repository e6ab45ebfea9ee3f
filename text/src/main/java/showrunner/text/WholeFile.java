package showrunner.text;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file in one step, so that neither a full disk nor a kill leaves half of it. */
public final class WholeFile {
    private WholeFile() {}

    /**
     * Creates the file's folder if need be.
     *
     * @param durably whether to wait until the content would survive a power cut
     */
    public static void write(Path file, byte[] bytes, boolean durably) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        Path draft = folder.resolve(
                ".draft-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try {
            // Not a channel, which an interrupt would close.
            try (var out = new FileOutputStream(draft.toFile())) {
                out.write(bytes);
                if (durably) {
                    out.getFD().sync();
                }
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            draft.toFile().delete();
            throw e;
        }
    }
}
