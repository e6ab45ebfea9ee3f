package showrunner.graph.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import showrunner.graph.GraphException;

/** The free space on the graph's disk. */
public final class Room {
    /** More than a start, or the log of one batch of reports, takes. */
    private static final int MEGABYTES_NEEDED = 16;

    private Room() {}

    /** Some network drives report no size at all. */
    static boolean isShort(Path folder) {
        File disk = folder.toFile();
        return disk.getTotalSpace() > 0 && disk.getUsableSpace() >> 20 < MEGABYTES_NEEDED;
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

    public static GraphException cannotWrite(Path file, IOException cause) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        return new GraphException(
                "Could not write " + file + ": " + cause.getMessage() + ". "
                        + (isShort(folder) ? advice(folder) : "Check its permissions and the free disk space."),
                cause);
    }
}
