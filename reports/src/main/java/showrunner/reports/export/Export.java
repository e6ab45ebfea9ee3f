package showrunner.reports.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.StorageException;

/**
 * A file for another tool.
 *
 * @param notes what the person should know before using it
 */
public record Export(String fileName, String mimeType, byte[] bytes, List<String> notes) {
    static Export text(String fileName, String mimeType, String text, List<String> notes) {
        return new Export(fileName, mimeType + "; charset=utf-8", text.getBytes(StandardCharsets.UTF_8), notes);
    }

    /** An earlier file is replaced only once the new one is whole. A link or a pipe is written through. */
    public void saveAs(Path file) {
        try {
            Path folder = file.toAbsolutePath().resolveSibling("");
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            if (Files.isRegularFile(file)) {
                Disk.write(file.toRealPath(), bytes);
            } else {
                Files.write(file, bytes);
            }
        } catch (IOException e) {
            throw new StorageException("write", file, e);
        }
    }

    /** The content, unless this is a picture. */
    public String text() {
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
