package showrunner.trackers.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import showrunner.text.Encoding;

/** A file's text as a stream, whatever its encoding, with a limit on how much one record may take. */
final class ExportText extends Reader {
    static final int MAX_RECORD = 8 * 1024 * 1024;
    private static final long MAX_FILE = 4L << 30;
    private static final int HEAD = 256 * 1024;

    private final FileChannel channel;
    private final long size;
    private final BufferedReader text;
    private long total;
    private long sinceRecord;

    /** The content cannot be read at all; the message says why. */
    static final class Unreadable extends IOException {
        Unreadable(String message) {
            super(message);
        }
    }

    private ExportText(FileChannel channel) throws IOException {
        this.channel = channel;
        this.size = channel.size();
        if (size > MAX_FILE) {
            throw tooLarge();
        }
        Encoding encoding = Encoding.of(bytes(channel));
        this.text = new BufferedReader(new InputStreamReader(bytes(channel), encoding.charset()));
        text.mark(1);
        if (text.read() != '\ufeff') {
            text.reset();
        }
        requireText(head());
    }

    static ExportText open(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file);
        try {
            return new ExportText(channel);
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    /** From the start, and unpacked. */
    private static InputStream bytes(FileChannel channel) throws IOException {
        InputStream bytes = new BufferedInputStream(Channels.newInputStream(channel.position(0)));
        String start = peek(bytes);
        if (start.startsWith("PK\u0003\u0004") || start.startsWith("\u00d0\u00cf\u0011\u00e0")) {
            throw new Unreadable("is a workbook or an archive. Save it as CSV, or unpack it.");
        }
        return start.startsWith("\u001f\u008b") ? new GZIPInputStream(bytes) : bytes;
    }

    private static void requireText(String head) throws Unreadable {
        String start = head.substring(0, Math.min(head.length(), 512));
        if (start.startsWith("%PDF") || start.chars().filter(c -> c < '\t').count() > start.length() / 64 + 1) {
            throw new Unreadable("is not a text file. Export the issues as JSON, CSV or XML, in UTF-8.");
        }
    }

    private static String peek(InputStream bytes) throws IOException {
        bytes.mark(512);
        String start = new String(bytes.readNBytes(512), ISO_8859_1);
        bytes.reset();
        return start;
    }

    /** The start of the text, which is not consumed. */
    String head() throws IOException {
        text.mark(HEAD);
        CharBuffer head = CharBuffer.allocate(HEAD);
        int read = 0;
        while (head.hasRemaining() && read >= 0) {
            read = text.read(head);
        }
        text.reset();
        return head.flip().toString();
    }

    /** A record has ended, so the next may take up to the limit again. */
    void recordEnded() {
        sinceRecord = 0;
    }

    double share() {
        try {
            return size == 0 || !channel.isOpen() ? 1 : (double) channel.position() / size;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int read = text.read(buffer, offset, Math.min(length, 8192));
        total += Math.max(0, read);
        sinceRecord += Math.max(0, read);
        if (total > MAX_FILE) {
            throw tooLarge();
        }
        if (sinceRecord > MAX_RECORD) {
            throw new Unreadable("has a record of more than " + MAX_RECORD + " characters, which is the limit.");
        }
        return read;
    }

    private static Unreadable tooLarge() {
        return new Unreadable("is larger than 4 GiB, which is the limit. Split it.");
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            text.close();
        }
    }
}
