package showrunner.embedded.neo4j;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The commands that need the server. Each keeps one file locked. */
final class Leases {
    private final Path folder;

    Leases(Path folder) {
        this.folder = folder;
    }

    /** Also clears away the files of commands that were killed. */
    boolean anyHeld() throws IOException {
        boolean any = false;
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.lease")) {
            for (Path file : files) {
                if (isHeld(file)) {
                    any = true;
                } else {
                    Files.deleteIfExists(file);
                }
            }
        } catch (NoSuchFileException workspaceDeleted) {
            return false;
        }
        return any;
    }

    private static boolean isHeld(Path file) throws IOException {
        try (var channel = FileChannel.open(file, WRITE)) {
            return channel.tryLock() == null;
        } catch (NoSuchFileException justReleased) {
            return false;
        }
    }
}
