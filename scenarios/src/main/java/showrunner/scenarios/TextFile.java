package showrunner.scenarios;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.regex.Pattern;
import showrunner.text.Encoding;

/**
 * A file as it was saved.
 *
 * @param text in composed form (NFC), with line feeds alone between its lines
 */
public record TextFile(String text, Encoding encoding) {
    private static final int MOST_MEGABYTES = 4;
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0E-\\x19]");

    /** @throws BadScenarioException if the file is missing, unreadable, not text, or larger than 4 MB */
    public static String read(Path file) {
        return of(file, bytes(file, MOST_MEGABYTES)).text();
    }

    /** The start of a file of any size; empty if it cannot be read. */
    public static String head(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(1 << 16);
            return Encoding.of(bytes).decode(bytes);
        } catch (IOException e) {
            return "";
        }
    }

    /** @throws BadScenarioException if the bytes are not text */
    public static TextFile of(Path file, byte[] bytes) {
        Encoding encoding = Encoding.of(bytes);
        String text = encoding.decode(bytes);
        if (CONTROL.matcher(text).find()) {
            throw new BadScenarioException(
                    file.toString(), "not a text file; save it as Markdown, plain text or CSV, in UTF-8");
        }
        String unix = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
        return new TextFile(
                Normalizer.normalize(unix.replace("\uFEFF", "").replace("\u001A", ""), Normalizer.Form.NFC), encoding);
    }

    /** @throws BadScenarioException if the file is missing, unreadable or too large */
    public static byte[] bytes(Path file, int mostMegabytes) {
        if (Files.isDirectory(file)) {
            throw new BadScenarioException(file.toString(), "this is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((mostMegabytes << 20) + 1);
            if (bytes.length > mostMegabytes << 20) {
                throw new BadScenarioException(file.toString(), "larger than the limit of " + mostMegabytes + " MB");
            }
            return bytes;
        } catch (NoSuchFileException e) {
            throw new BadScenarioException(file.toString(), "no such file or folder");
        } catch (AccessDeniedException e) {
            throw new BadScenarioException(file.toString(), "no permission to read it");
        } catch (IOException e) {
            throw new BadScenarioException(file.toString(), "could not be read: " + e.getMessage());
        }
    }
}
