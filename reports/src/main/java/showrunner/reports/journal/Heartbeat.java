package showrunner.reports.journal;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.Json;
import showrunner.reports.storage.StorageException;

/** Tells a run in progress from one that was killed, by naming the process that writes it. */
record Heartbeat(Path runFolder) {
    /** Systems derive a start time from the boot time, which drifts. */
    private static final Duration DRIFT = Duration.ofSeconds(30);

    /** The start time tells the writer from a later process that got the same id. */
    private record Writer(long pid, Instant started) {
        static Writer of(ProcessHandle process) {
            return new Writer(process.pid(), process.info().startInstant().orElse(Instant.EPOCH));
        }

        boolean isAlive() {
            return ProcessHandle.of(pid)
                    .map(Writer::of)
                    .filter(now -> Duration.between(started, now.started).abs().compareTo(DRIFT) < 0)
                    .isPresent();
        }
    }

    void start() {
        Disk.write(file(), Json.bytes(Writer.of(ProcessHandle.current())));
    }

    void stop() {
        Disk.delete(file());
    }

    boolean beats() {
        try {
            return Json.read(file(), Writer.class).filter(Writer::isAlive).isPresent();
        } catch (StorageException endedMeanwhile) {
            return false;
        }
    }

    private Path file() {
        return runFolder.resolve("running.json");
    }
}
