package showrunner.reports.storage;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file could not be read or written. What was stored before is intact. */
public final class StorageException extends RuntimeException {
    /** @param verb what was tried, such as "write" */
    public StorageException(String verb, Path file, IOException cause) {
        super("could not " + verb + " " + file + ": " + explain(cause), cause);
    }

    private static String explain(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof NoSuchFileException) {
            return "no such file";
        }
        if (cause instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is in the way";
        }
        String reason = String.valueOf(cause instanceof FileSystemException f ? f.getReason() : cause.getMessage());
        return reason.contains("No space left") || reason.contains("not enough space")
                ? "the disk is full. Free some space, for example with `showrunner runs prune`"
                : reason.lines().findFirst().orElse("");
    }
}
