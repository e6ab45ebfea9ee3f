package showrunner.embedded.neo4j;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/**
 * Serves the folder named by its one argument. Commands and the server meet through files in that folder, because the
 * system drops a file's lock however its process ends:
 *
 * <ul>
 *   <li>{@code server.lock} is locked by the one live server;
 *   <li>{@code leases/} has a locked file for each command that needs the graph;
 *   <li>{@code address} holds "PORT PID" while the server takes new commands;
 *   <li>{@code suspect} says that the store is damaged, so the next command that starts a server sets it aside;
 *   <li>{@code salvage} asks for a damaged store to be opened as far as it can be;
 *   <li>{@code data/copied} says that the store holds nothing that cannot be made again, and {@code data/unfilled}
 *       that it is new and has yet to be given the workspace's reports.
 * </ul>
 *
 * A command takes its lease before it reads the address, and the server withdraws the address before its last look at
 * the leases, so no command is handed a server that is leaving.
 */
public final class GraphServer {
    /** The exit status when another server has the folder. */
    private static final int TAKEN = 75;

    /** The exit status when the store did not open, and is marked as suspect. */
    private static final int DAMAGED = 76;

    private static final long POLL_MILLIS = 50;

    /** With less room than this, a start may fail through no fault of the store. */
    private static final int ROOM_TO_START = 8 << 20;

    private final Path address;
    private final Leases leases;
    private final Path folder;

    private GraphServer(Path folder) {
        this.folder = folder;
        this.address = folder.resolve("address");
        this.leases = new Leases(folder.resolve("leases"));
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        TerminalSignals.ignore();
        Path folder = Path.of(arguments[0]).toRealPath();
        try (var lock = FileChannel.open(folder.resolve("server.lock"), CREATE, WRITE)) {
            // Exiting with the lock held keeps the next server out until every file of this one is closed.
            System.exit(lock.tryLock() == null ? TAKEN : new GraphServer(folder).serve());
        }
    }

    private int serve() throws InterruptedException {
        try {
            Files.deleteIfExists(address);
            var starting = new FutureTask<>(() -> Database.start(folder));
            new Thread(starting, "start").start();
            while (!starting.isDone()) {
                if (!leases.anyHeld()) {
                    Runtime.getRuntime().halt(0);
                }
                Thread.sleep(POLL_MILLIS);
            }
            try (Database database = started(starting)) {
                stayWhileNeeded(database);
            }
            return 0;
        } catch (IOException | ExecutionException | RuntimeException e) {
            return failed(e);
        }
    }

    private Database started(Future<Database> starting) throws IOException, InterruptedException, ExecutionException {
        try {
            return starting.get();
        } catch (ExecutionException e) {
            boolean openedBefore = !Files.exists(folder.resolve("creating"));
            if (openedBefore && !Files.exists(folder.resolve("salvage")) && hasRoomToStart()) {
                Files.writeString(folder.resolve("suspect"), "");
            }
            throw e;
        }
    }

    /** By writing, since a quota or a limit on a file's size does not show in the free space. */
    private boolean hasRoomToStart() throws IOException {
        Path trial = folder.resolve("room");
        try {
            Files.write(trial, new byte[ROOM_TO_START]);
            return true;
        } catch (IOException refused) {
            return false;
        } finally {
            Files.deleteIfExists(trial);
        }
    }

    private void stayWhileNeeded(Database database) throws IOException, InterruptedException {
        do {
            Path draft = Files.writeString(
                    folder.resolve("address.new"),
                    database.port() + " " + ProcessHandle.current().pid());
            Files.move(draft, address, ATOMIC_MOVE);
            while (leases.anyHeld()) {
                if (!database.isHealthy() || Files.exists(folder.resolve("suspect"))) {
                    // Shutting down in good order would write more. The commands start another server.
                    Files.deleteIfExists(address);
                    Runtime.getRuntime().halt(0);
                }
                Thread.sleep(POLL_MILLIS);
            }
            Files.deleteIfExists(address);
        } while (leases.anyHeld());
    }

    /** The last line of the output is what the command shows its user. */
    private int failed(Throwable failure) {
        failure.printStackTrace();
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        System.err.println(String.valueOf(cause).replace('\n', ' '));
        return Files.exists(folder.resolve("suspect")) ? DAMAGED : 1;
    }
}
