package showrunner.reports.storage;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/** Decodes a committed file that an editor or a shell may have saved again in its own way. */
final class SavedText {
    private SavedText() {}

    static String decode(byte[] bytes) {
        String text =
                wideCharset(bytes).map(charset -> new String(bytes, charset)).orElseGet(() -> decodeByLine(bytes));
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** The UTF-16 that the first bytes of a file show, by a byte order mark or by a zero byte beside ASCII. */
    static Optional<Charset> wideCharset(byte[] start) {
        if (start.length < 2) {
            return Optional.empty();
        }
        if ((start[0] == (byte) 0xFF && start[1] == (byte) 0xFE) || (start[0] > 0 && start[1] == 0)) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        if ((start[0] == (byte) 0xFE && start[1] == (byte) 0xFF) || (start[0] == 0 && start[1] > 0)) {
            return Optional.of(StandardCharsets.UTF_16BE);
        }
        return Optional.empty();
    }

    /** After a merge, or a write that was cut short inside a character, only some lines are not UTF-8. */
    private static String decodeByLine(byte[] bytes) {
        return utf8(bytes)
                .orElseGet(() -> Arrays.stream(new String(bytes, StandardCharsets.ISO_8859_1).split("\n", -1))
                        .map(line -> line.getBytes(StandardCharsets.ISO_8859_1))
                        .map(line -> utf8(line).orElseGet(() -> new String(line, Charset.forName("windows-1252"))))
                        .collect(Collectors.joining("\n")));
    }

    private static Optional<String> utf8(byte[] bytes) {
        try {
            return Optional.of(StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }
}
