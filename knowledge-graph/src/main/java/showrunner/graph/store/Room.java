package showrunner.graph.store;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import showrunner.graph.GraphException;
import showrunner.text.WholeFile;

/** The free space on the graph's disk, and writes that say when it has run out. */
public final class Room {
    /** More than a start, or the log of one batch of reports, takes. */
    private static final int MEGABYTES_NEEDED = 16;

    private Room() {}

    /** Some network drives report no size at all. */
    static boolean isShort(Path folder) {
        File disk = folder.toFile();
        return disk.getTotalSpace() > 0 && disk.getUsableSpace() >> 20 < MEGABYTES_NEEDED;
    }

    /** Tries a write, since a quota or a limit on a file's size does not show in the free space. */
    static boolean refusesWrites(Path folder) {
        Path trial = folder.resolve("room-" + UUID.randomUUID());
        try (OutputStream file = Files.newOutputStream(trial, CREATE_NEW, DELETE_ON_CLOSE)) {
            file.write(new byte[MEGABYTES_NEEDED << 20]);
            return false;
        } catch (IOException refused) {
            return true;
        }
    }

    /** @throws GraphException when the server should not begin to write */
    public static void require(Path folder) {
        if (isShort(folder)) {
            throw new GraphException("The graph cannot be used. " + advice(folder));
        }
    }

    static String advice(Path folder) {
        return "The disk of " + folder + " is full: the graph needs " + MEGABYTES_NEEDED
                + " MB of free disk space. Make room and try again; nothing stored is lost.";
    }

    /** Replaces the file in one step, safe from a power cut. */
    public static void write(Path file, byte[] bytes) {
        try {
            WholeFile.write(file, bytes, true);
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    public static GraphException cannotWrite(Path file, IOException cause) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        return new GraphException(
                "Could not write " + file + ": " + cause.getMessage() + ". "
                        + (isShort(folder) ? advice(folder) : "Check its permissions and the free disk space."),
                cause);
    }
}
