package showrunner.reports.storage;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A text file that only grows, by whole lines. A line that a dying process tore stays a line of its own, so it spoils
 * no other. Writers must take turns; readers need not.
 */
public record LineFile(Path path) {
    /** The bytes, their text and its lines are all held at once. */
    private static final int BYTES_OF_HEAP_A_BYTE = 4;

    /** Every line, blank and torn ones included; none if there is no file. */
    public List<String> lines() {
        long needed = BYTES_OF_HEAP_A_BYTE * path.toFile().length();
        if (needed > Runtime.getRuntime().maxMemory()) {
            throw new StorageException(
                    "read",
                    path,
                    new IOException("it is too large for Java's memory; set SHOWRUNNER_JAVA_OPTS=-Xmx"
                            + (2 * needed >> 20) + "m"));
        }
        return Files.isRegularFile(path)
                ? SavedText.decode(Disk.read(path)).lines().toList()
                : List.of();
    }

    /** @param sync whether to wait until the lines would survive a power cut */
    public void append(List<String> lines, boolean sync) {
        String text = String.join("\n", lines) + "\n";
        // Not a channel: an interrupt would close that in the middle of a line.
        try (var file = new RandomAccessFile(path.toFile(), "rw")) {
            if (isWide(file)) {
                String recoded = String.join("\n", lines()) + "\n" + text;
                file.close();
                Disk.writeDurably(path, recoded.getBytes(StandardCharsets.UTF_8));
            } else {
                appendOrRollBack(file, endsInsideLine(file) ? "\n" + text : text, sync);
            }
        } catch (IOException e) {
            throw new StorageException("write", path, e);
        }
    }

    private static void appendOrRollBack(RandomAccessFile file, String text, boolean sync) throws IOException {
        long length = file.length();
        try {
            file.seek(length);
            file.write(text.getBytes(StandardCharsets.UTF_8));
            if (sync) {
                file.getFD().sync();
            }
        } catch (IOException e) {
            if (file.length() > length) {
                file.setLength(length);
            }
            throw e;
        }
    }

    private static boolean isWide(RandomAccessFile file) throws IOException {
        byte[] start = new byte[2];
        return file.read(start) == 2 && SavedText.wideCharset(start).isPresent();
    }

    private static boolean endsInsideLine(RandomAccessFile file) throws IOException {
        if (file.length() == 0) {
            return false;
        }
        file.seek(file.length() - 1);
        return file.read() != '\n';
    }
}
