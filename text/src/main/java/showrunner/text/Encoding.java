package showrunner.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * The encoding of a file that a person saved. The detector is Mozilla's: ICU's takes short UTF-8 for Latin-1, and
 * Tika's takes short Windows-1252 for Chinese.
 */
public record Encoding(Charset charset) {
    /** Reads as much of the stream as it takes to tell. */
    public static Encoding of(InputStream bytes) throws IOException {
        return new Encoding(Optional.ofNullable(UniversalDetector.detectCharset(bytes))
                // The escapes that announce these are also a terminal's, and stand in pasted logs.
                .filter(name -> !name.startsWith("ISO-2022") && Charset.isSupported(name))
                .map(Charset::forName)
                .orElse(StandardCharsets.UTF_8));
    }

    public static Encoding of(byte[] bytes) {
        try {
            return of(new ByteArrayInputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text, without its byte order mark. */
    public String decode(byte[] bytes) {
        String text = new String(bytes, charset);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Whether it is an older encoding, which only the likelihood of its bytes gives away. */
    public boolean isGuess() {
        return !charset.name().startsWith("UTF-") && !charset.equals(StandardCharsets.US_ASCII);
    }
}
