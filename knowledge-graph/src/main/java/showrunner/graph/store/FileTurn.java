package showrunner.graph.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Lets one thread of one command work at a time. The system ends the turn of a command that dies. Not reentrant. */
public record FileTurn(Path lockFile) {
    private static final Duration POLL = Duration.ofMillis(100);

    /** Closing any channel on a file gives up the whole process's lock on it, so only the thread whose turn it is opens one. */
    private static final Map<Path, Lock> THREADS = new ConcurrentHashMap<>();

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
            Lock thread = THREADS.computeIfAbsent(
                    folder.toRealPath().resolve(lockFile.getFileName()), path -> new ReentrantLock());
            var told = new AtomicBoolean();
            while (!thread.tryLock()) {
                pause(told, waiting);
            }
            try (var file = FileChannel.open(lockFile, CREATE, WRITE)) {
                while (file.tryLock() == null) {
                    pause(told, waiting);
                }
                return work.run();
            } finally {
                thread.unlock();
            }
        } catch (IOException e) {
            throw Room.cannotWrite(folder, e);
        }
    }

    private static void pause(AtomicBoolean told, Runnable waiting) {
        if (!told.getAndSet(true)) {
            waiting.run();
        }
        Waiting.pause(POLL);
    }
}
