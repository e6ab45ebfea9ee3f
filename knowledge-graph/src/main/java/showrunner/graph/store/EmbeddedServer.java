package showrunner.graph.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import showrunner.graph.GraphException;
import showrunner.trackers.api.Address;

/**
 * The Neo4j child process of one folder: started by the first command that needs it, shared by the others, and gone
 * after the last. {@code GraphServer} in {@code embedded/neo4j} describes the files through which they meet.
 */
final class EmbeddedServer implements Neo4jServer {
    private static final int TAKEN = 75;
    private static final int DAMAGED = 76;
    private static final Duration LONGEST_START = Duration.ofMinutes(5);
    private static final Duration LONGEST_STOP = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofMillis(25);

    private final Path folder;
    private final ServerFolder files;
    private final Path log;
    private final Lease lease;
    private @Nullable Process child;
    private @Nullable ProcessHandle serving;

    /** Starts the server if none runs, and returns without waiting for it. */
    EmbeddedServer(ServerFolder given) {
        try {
            if (!Files.isDirectory(given.path())) {
                Files.createDirectories(given.path());
            }
            // Neo4j refuses a path with "." or ".." in it, and only the system knows what ".." means after a link.
            folder = given.path().toRealPath();
            lease = new Lease(folder.resolve("leases"));
        } catch (IOException e) {
            throw Room.cannotWrite(given.path(), e);
        }
        files = new ServerFolder(folder);
        log = folder.resolve("server.log");
        try {
            if (!Room.isShort(folder)) {
                startUnlessRunning();
            }
        } catch (IOException e) {
            throw cannotStart(e.toString());
        }
    }

    @Override
    public synchronized Address address() {
        long deadline = System.nanoTime() + LONGEST_START.toNanos();
        try {
            while (System.nanoTime() < deadline) {
                startUnlessRunning();
                Optional<Address> address = announced();
                if (address.isPresent()) {
                    return address.get();
                }
                Waiting.pause(POLL);
            }
        } catch (IOException e) {
            throw cannotStart(e.toString());
        }
        throw cannotStart("it did not answer within " + LONGEST_START.toMinutes() + " minutes");
    }

    private void startUnlessRunning() throws IOException {
        if (child != null && child.isAlive()) {
            return;
        }
        Process ended = child;
        child = null;
        if (ended != null && serving == null && !Set.of(0, TAKEN, DAMAGED).contains(ended.exitValue())) {
            throw cannotStart(lastWords(ended));
        }
        if (forgetDeadServer()) {
            Room.require(folder);
            serving = null;
            child = ServerCommand.forFolder(folder).redirectOutput(log.toFile()).start();
            child.getOutputStream().close();
        }
    }

    /** Whether no server has the folder. The port of one that was killed may be somebody else's by now. */
    private boolean forgetDeadServer() throws IOException {
        try (var channel = FileChannel.open(folder.resolve("server.lock"), CREATE, WRITE)) {
            if (channel.tryLock() == null) {
                return false;
            }
            Files.deleteIfExists(folder.resolve("address"));
            if (files.isSuspect() && !Room.isShort(folder)) {
                files.setStoreAside();
            }
            return true;
        } catch (OverlappingFileLockException anotherThreadIsLooking) {
            return false;
        }
    }

    private Optional<Address> announced() throws IOException {
        String[] portAndPid;
        try {
            portAndPid = Files.readString(folder.resolve("address")).split(" ", 2);
        } catch (NoSuchFileException notYet) {
            return Optional.empty();
        }
        serving = ProcessHandle.of(Long.parseLong(portAndPid[1])).orElse(null);
        if (serving == null) {
            return Optional.empty();
        }
        if (!Files.exists(folder.resolve("password"))) {
            files.markSuspect();
        }
        if (files.isSuspect()) {
            return Optional.empty();
        }
        String password = Files.readString(folder.resolve("password"));
        return Optional.of(new Address(URI.create("bolt://127.0.0.1:" + portAndPid[0]), "neo4j", password, "neo4j"));
    }

    private String lastWords(Process ended) throws IOException {
        return new String(Files.readAllBytes(log), UTF_8)
                .lines()
                .reduce((first, second) -> second)
                .orElse("it ended with status " + ended.exitValue());
    }

    private GraphException cannotStart(String cause) {
        return new GraphException("The graph's server could not start: " + cause + ". " + advice());
    }

    @Override
    public String advice() {
        return Room.isShort(folder) ? Room.advice(folder) : "See " + log + ".";
    }

    @Override
    public void requireRoom() {
        Room.require(folder);
    }

    @Override
    public synchronized boolean replaceDamagedStore() {
        if (Room.refusesWrites(folder)) {
            return false;
        }
        try {
            files.markSuspect();
        } catch (IOException e) {
            throw Room.cannotWrite(folder, e);
        }
        return files.isSuspect();
    }

    /** The last command to leave waits for the server, so that no process outlives it. */
    @Override
    public synchronized void close() {
        ProcessHandle server = child != null && child.isAlive() ? child.toHandle() : serving;
        long deadline = System.nanoTime() + LONGEST_STOP.toNanos();
        try {
            lease.close();
            while (server != null
                    && server.isAlive()
                    && !Lease.anyIn(folder.resolve("leases"))
                    && !(child == null && forgetDeadServer())
                    && System.nanoTime() < deadline
                    && !Thread.currentThread().isInterrupted()) {
                Waiting.pause(POLL);
            }
        } catch (NoSuchFileException workspaceDeleted) {
            // The server sees that too, and leaves.
        } catch (IOException e) {
            throw new GraphException("Could not release the graph in " + folder + ": " + e, e);
        }
    }
}
