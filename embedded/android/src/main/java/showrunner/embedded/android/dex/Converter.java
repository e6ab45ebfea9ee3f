package showrunner.embedded.android.dex;

import com.googlecode.d2j.node.DexFileNode;
import com.googlecode.d2j.reader.DexFileReader;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import showrunner.embedded.android.Inbox;
import showrunner.embedded.protocol.MessageWriter;
import showrunner.embedded.protocol.Reply;

/** The entry point of the converting process. Given an APK and a folder, it writes {@code code.jar} there. */
public final class Converter {
    private static final int MAX_DEX_BYTES = 256 << 20;

    private Converter() {}

    public static void main(String[] args) throws IOException {
        var replies = new MessageWriter(new FileOutputStream(FileDescriptor.out));
        System.setOut(System.err);
        Inbox.follow(System.in);
        try {
            convert(Path.of(args[0]), Path.of(args[1], "code.jar"));
            replies.write(new Reply.Done(0, 0));
        } catch (UnreadableDexException e) {
            replies.write(new Reply.Failed(Reply.Cause.DAMAGED, String.valueOf(e.getMessage())));
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            e.printStackTrace();
            replies.write(new Reply.Failed(Reply.Cause.DEVICE, "its code could not be converted (" + e + ")"));
        }
    }

    private static void convert(Path apk, Path jar) throws IOException {
        try (var zip = new ZipFile(apk.toFile());
                var out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            out.setLevel(Deflater.BEST_SPEED);
            Set<String> written = new HashSet<>();
            ZipEntry dex = zip.getEntry("classes.dex");
            for (int next = 2; dex != null; dex = zip.getEntry("classes" + next++ + ".dex")) {
                for (Map.Entry<String, byte[]> type :
                        new Translation(read(zip, dex)).classes().entrySet()) {
                    // As on Android, the first definition of a class wins.
                    if (written.add(type.getKey())) {
                        out.putNextEntry(new ZipEntry(type.getKey() + ".class"));
                        out.write(type.getValue());
                    }
                }
            }
        }
    }

    private static DexFileNode read(ZipFile zip, ZipEntry dex) {
        try (InputStream in = zip.getInputStream(dex)) {
            var file = new DexFileNode();
            new DexFileReader(in.readNBytes(MAX_DEX_BYTES)).accept(file, DexFileReader.DONT_SANITIZE_NAMES);
            return file;
        } catch (IOException | RuntimeException e) {
            throw new UnreadableDexException(dex.getName() + " cannot be read", e);
        }
    }

    private static final class UnreadableDexException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        UnreadableDexException(String message, Throwable cause) {
            super(message, cause);
        }
    }
}
