package showrunner.graph.build;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import showrunner.graph.GraphException;
import showrunner.graph.store.Waiting;

/** Makes a second build of one workspace wait for the first, whose work it would otherwise repeat. */
final class BuildLock {
    private BuildLock() {}

    static <T> T holding(Path folder, BuildListener listener, Supplier<T> build) {
        try (var file = FileChannel.open(Files.createDirectories(folder).resolve("build.lock"), CREATE, WRITE)) {
            if (!take(file)) {
                listener.note("Another build of this graph is running; waiting for it.");
                while (!take(file)) {
                    Waiting.pause(Duration.ofMillis(200));
                }
            }
            return build.get();
        } catch (IOException e) {
            throw new GraphException("Could not write to " + folder + ": " + e, e);
        }
    }

    private static boolean take(FileChannel file) throws IOException {
        try {
            return file.tryLock() != null;
        } catch (OverlappingFileLockException anotherThreadBuilds) {
            return false;
        }
    }
}
