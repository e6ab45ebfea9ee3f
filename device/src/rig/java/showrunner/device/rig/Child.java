package showrunner.device.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A server in a process of its own, which ends with all that it started. */
final class Child implements AutoCloseable {

    private final Process process;
    private final Path log;
    private final Thread onExit;

    Child(Path log, Map<String, String> environment, Object... command) throws IOException {
        this.log = log;
        var builder = new ProcessBuilder(Stream.of(command).map(String::valueOf).toList())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().putAll(environment);
        process = builder.start();
        onExit = new Thread(() -> end(process));
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /**
     * The id of a process that has ended may be another's by now, so nothing is looked up by it.
     *
     * @return its descendants, which may take a moment longer
     */
    static List<ProcessHandle> end(Process process) {
        if (!process.isAlive()) {
            return List.of();
        }
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        return descendants;
    }

    void await(BooleanSupplier ready) throws IOException, InterruptedException {
        for (long end = System.nanoTime() + Patience.LIMIT.toNanos(); !ready.getAsBoolean(); Thread.sleep(50)) {
            if (!process.isAlive() || System.nanoTime() > end) {
                close();
                throw new IllegalStateException("The server did not get ready:\n" + Files.readString(log));
            }
        }
    }

    @Override
    public void close() {
        // They write to a folder that the test is about to delete.
        Patience.untilEnded(end(process));
        Runtime.getRuntime().removeShutdownHook(onExit);
        try {
            // Not onExit(), which watches the id.
            process.waitFor();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
