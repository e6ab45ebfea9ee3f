package showrunner.device.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A server in a process of its own, which ends with all that it started. */
final class Child implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(4);

    private final Process process;
    private final Path log;

    Child(Path log, Map<String, String> environment, Object... command) throws IOException {
        this.log = log;
        var builder = new ProcessBuilder(Stream.of(command).map(String::valueOf).toList())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().putAll(environment);
        process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    static void end(Process process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    void await(BooleanSupplier ready) throws IOException, InterruptedException {
        for (long end = System.nanoTime() + PATIENCE.toNanos(); !ready.getAsBoolean(); Thread.sleep(200)) {
            if (!process.isAlive() || System.nanoTime() > end) {
                close();
                throw new IllegalStateException("The server did not get ready:\n" + Files.readString(log));
            }
        }
    }

    @Override
    public void close() {
        end(process);
        process.onExit().join();
    }
}
