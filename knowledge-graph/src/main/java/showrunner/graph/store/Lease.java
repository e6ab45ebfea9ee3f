package showrunner.graph.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Stream;

/** A locked file that keeps the embedded server alive. The system unlocks it however this process ends. */
final class Lease implements AutoCloseable {
    private static final String SUFFIX = ".lease";

    private final Path file;
    private final FileChannel channel;

    /** The file gets its name only once it is locked, or the server would clear it away as a dead command's. */
    Lease(Path folder) throws IOException {
        String name = UUID.randomUUID().toString();
        Path draft = Files.createDirectories(folder).resolve(name);
        file = folder.resolve(name + SUFFIX);
        channel = FileChannel.open(draft, CREATE_NEW, WRITE);
        channel.lock();
        Files.move(draft, file, ATOMIC_MOVE);
    }

    static boolean anyIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.anyMatch(file -> file.toString().endsWith(SUFFIX));
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(file);
    }
}
