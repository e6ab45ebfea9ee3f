package showrunner.graph.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Replaces a file in one step, so that neither a full disk nor a power cut leaves half of it. */
public final class WholeFile {
    private WholeFile() {}

    public static void write(Path file, byte[] bytes) {
        Path draft = file.resolveSibling(UUID.randomUUID() + ".new");
        try {
            Path folder = file.resolveSibling("");
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (var out = new FileOutputStream(draft.toFile())) {
                out.write(bytes);
                out.getFD().sync();
            }
            Files.move(draft, file, ATOMIC_MOVE);
        } catch (IOException e) {
            draft.toFile().delete();
            throw Room.cannotWrite(file, e);
        }
    }
}
