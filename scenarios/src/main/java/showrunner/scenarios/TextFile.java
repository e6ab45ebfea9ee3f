package showrunner.scenarios;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a text file however it was saved: UTF-8, UTF-16 or UTF-32 with or without a mark, or Windows-1252. */
public final class TextFile {
    private static final int MOST_MEGABYTES = 4;
    private static final int MOST_BYTES = MOST_MEGABYTES << 20;
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0E-\\x19]");

    private TextFile() {}

    /**
     * The text in composed form (NFC), with line feeds alone between its lines.
     *
     * @throws BadScenarioException if the file is missing, unreadable, not text, or larger than 4 MB
     */
    public static String read(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadScenarioException(file.toString(), "this is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new BadScenarioException(file.toString(), "larger than the limit of " + MOST_MEGABYTES + " MB");
            }
            String text = decode(bytes);
            if (CONTROL.matcher(text).find()) {
                throw new BadScenarioException(file.toString(), "not a text file; save it as Markdown or plain text");
            }
            String unix = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
            return Normalizer.normalize(unix.replace("\uFEFF", "").replace("\u001A", ""), Normalizer.Form.NFC);
        } catch (NoSuchFileException e) {
            throw new BadScenarioException(file.toString(), "no such file or folder");
        } catch (AccessDeniedException e) {
            throw new BadScenarioException(file.toString(), "no permission to read it");
        } catch (IOException e) {
            throw new BadScenarioException(file.toString(), "could not be read: " + e.getMessage());
        }
    }

    private static String decode(byte[] bytes) {
        Optional<Charset> wide = wideCharset(bytes);
        if (wide.isPresent()) {
            return new String(bytes, wide.get());
        }
        // Line by line, since a line pasted from another editor must not spoil the rest.
        StringBuilder text = new StringBuilder();
        int start = 0;
        for (int end = 1; end <= bytes.length; end++) {
            if (end == bytes.length || bytes[end - 1] == '\n') {
                try {
                    text.append(StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, start, end - start)));
                } catch (CharacterCodingException notUtf8) {
                    text.append(new String(bytes, start, end - start, Charset.forName("windows-1252")));
                }
                start = end;
            }
        }
        return text.toString();
    }

    /** Known by the byte order mark or, without one, by the zero bytes of the first two characters. */
    private static Optional<Charset> wideCharset(byte[] bytes) {
        if (bytes.length < Integer.BYTES) {
            return Optional.empty();
        }
        int head = ByteBuffer.wrap(bytes).getInt();
        if (head == 0xFFFE0000 || (head & 0x00FFFFFF) == 0) {
            return Optional.of(Charset.forName("UTF-32LE"));
        }
        if (head == 0x0000FEFF || (head & 0xFFFFFF00) == 0) {
            return Optional.of(Charset.forName("UTF-32BE"));
        }
        if (head >>> 16 == 0xFFFE || (head & 0x00FF00FF) == 0) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        boolean bigEndian = head >>> 16 == 0xFEFF || (head & 0xFF00FF00) == 0;
        return bigEndian ? Optional.of(StandardCharsets.UTF_16BE) : Optional.empty();
    }
}
