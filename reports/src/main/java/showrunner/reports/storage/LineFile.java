package showrunner.reports.storage;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import showrunner.text.Encoding;

/**
 * A text file that only grows, by whole lines. A line that a dying process tore stays a line of its own, so it spoils
 * no other. Writers must take turns; readers need not.
 *
 * @param edited whether people may have saved it again in their own way; if not, it is UTF-8
 */
public record LineFile(Path path, boolean edited) {
    /** The bytes, their text and its lines are all held at once. */
    private static final int BYTES_OF_HEAP_A_BYTE = 4;

    public LineFile(Path path) {
        this(path, false);
    }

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
        if (!Files.isRegularFile(path)) {
            return List.of();
        }
        byte[] bytes = Disk.read(path);
        Encoding encoding = edited ? Encoding.of(bytes) : new Encoding(StandardCharsets.UTF_8);
        if (!encoding.isGuess()) {
            return encoding.decode(bytes).lines().toList();
        }
        // After an append or a merge, each line has the encoding of whoever wrote it.
        return new String(bytes, StandardCharsets.ISO_8859_1)
                .lines()
                .map(line -> line.getBytes(StandardCharsets.ISO_8859_1))
                .map(line -> Encoding.of(line).decode(line))
                .toList();
    }

    /** @param sync whether to wait until the lines would survive a power cut */
    public void append(List<String> lines, boolean sync) {
        String text = String.join("\n", lines) + "\n";
        // Not a channel: an interrupt would close that in the middle of a line.
        try (var file = new RandomAccessFile(path.toFile(), "rw")) {
            if (edited && file.length() > 0 && isWide()) {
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

    /** UTF-8 cannot be appended to UTF-16 or UTF-32. */
    private boolean isWide() throws IOException {
        try (InputStream bytes = new FileInputStream(path.toFile())) {
            return Encoding.of(bytes).charset().name().matches("UTF-(?:16|32).*");
        }
    }

    private static boolean endsInsideLine(RandomAccessFile file) throws IOException {
        if (file.length() == 0) {
            return false;
        }
        file.seek(file.length() - 1);
        return file.read() != '\n';
    }
}
