package showrunner.vision;

import java.nio.file.Path;

/** A picture or a recording is missing, damaged, too large or in a format that cannot be read. */
public final class UnreadableMediaException extends IllegalArgumentException {
    public UnreadableMediaException(Path file, String problem) {
        super(file + ": " + problem);
    }

    public UnreadableMediaException(Path file, String problem, Throwable cause) {
        super(file + ": " + problem, cause);
    }
}
