package showrunner.graph.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.lucene.util.IOUtils;

/** The folder of an embedded server. {@code GraphServer} in {@code embedded/neo4j} says what its marker files mean. */
public record ServerFolder(Path path) {
    public boolean hasStore() {
        return Files.isDirectory(path.resolve("data")) && !Files.exists(path.resolve("creating"));
    }

    /** Whether the store is from release 0.1.0, which kept the reports and the app map nowhere else. */
    public boolean holdsOnlyCopy() {
        return hasStore() && !Files.exists(path.resolve("data/copied"));
    }

    public void markCopied() throws IOException {
        Files.writeString(path.resolve("data/copied"), "");
    }

    public boolean isUnfilled() {
        return Files.exists(path.resolve("data/unfilled"));
    }

    public void markFilled() throws IOException {
        Files.deleteIfExists(path.resolve("data/unfilled"));
    }

    /** Where the last damaged store was put. */
    public ServerFolder damaged() {
        return new ServerFolder(path.resolve("damaged"));
    }

    boolean isSuspect() {
        return Files.exists(path.resolve("suspect"));
    }

    void markSuspect() throws IOException {
        if (!Files.exists(path.resolve("salvage"))) {
            Files.writeString(path.resolve("suspect"), "");
        }
    }

    /** Leaves no store, so that the next server makes one. No server may be running. Safe to repeat if cut short. */
    void setStoreAside() throws IOException {
        Path data = path.resolve("data");
        if (isUnfilled()) {
            // It holds nothing of its own, and the store before it may not have been salvaged yet.
            Files.writeString(path.resolve("creating"), "");
        } else if (hasStore()) {
            Path aside = damaged().path();
            IOUtils.rm(aside);
            Files.writeString(Files.createDirectories(aside).resolve("salvage"), "");
            Files.move(data, aside.resolve("data"), ATOMIC_MOVE);
        }
        Files.delete(path.resolve("suspect"));
    }
}
