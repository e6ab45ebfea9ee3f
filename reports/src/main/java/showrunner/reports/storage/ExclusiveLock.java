package showrunner.reports.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;

/** Lets one thread of one process work at a time. The system frees the turn of a process that dies. Not reentrant. */
public record ExclusiveLock(Path lockFile) {
    public <T> T take(Supplier<T> work) {
        boolean interrupted = Thread.interrupted();
        try {
            Path folder = lockFile.toAbsolutePath().resolveSibling("");
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            // A file lock belongs to the whole process, so its threads queue on the interned path first.
            synchronized (
                    folder.toRealPath()
                            .resolve(lockFile.getFileName())
                            .toString()
                            .intern()) {
                try (var channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    channel.lock();
                    return work.get();
                }
            }
        } catch (IOException e) {
            throw new StorageException("lock", lockFile, e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
