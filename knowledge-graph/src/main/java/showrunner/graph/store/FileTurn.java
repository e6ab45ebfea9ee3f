package showrunner.graph.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Lets one thread of one command work at a time. The system ends the turn of a command that dies. Not reentrant. */
public record FileTurn(Path lockFile) {
    private static final Duration POLL = Duration.ofMillis(100);

    /** What is done during a turn. */
    public interface Work<T> {
        T run() throws IOException;
    }

    /** @param waiting is run once if another has the turn */
    public <T> T take(Runnable waiting, Work<T> work) {
        Path folder = lockFile.toAbsolutePath().resolveSibling("");
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (var file = FileChannel.open(lockFile, CREATE, WRITE)) {
                if (!tryLock(file)) {
                    waiting.run();
                    while (!tryLock(file)) {
                        Waiting.pause(POLL);
                    }
                }
                return work.run();
            }
        } catch (IOException e) {
            throw Room.cannotWrite(folder, e);
        }
    }

    private static boolean tryLock(FileChannel file) throws IOException {
        try {
            return file.tryLock() != null;
        } catch (OverlappingFileLockException anotherThreadHasIt) {
            return false;
        }
    }
}
