package showrunner.embedded.android.dex;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;

/** Converted classes, in memory and in a file that only grows. What follows a damaged record is converted again. */
final class ClassStore {
    private final Map<String, byte[]> classes = new ConcurrentHashMap<>();
    private final RandomAccessFile file;
    private long whole;

    ClassStore(Path path) throws IOException {
        file = new RandomAccessFile(path.toFile(), "rw");
        byte[] stored = Files.readAllBytes(path);
        var records = new DataInputStream(new ByteArrayInputStream(stored));
        while (read(records)) {
            whole = stored.length - records.available();
        }
        file.setLength(whole);
    }

    Optional<byte[]> find(String name) {
        return Optional.ofNullable(classes.get(name));
    }

    /** A full disk costs only the next run's time. */
    synchronized void add(String name, byte[] classFile) {
        classes.put(name, classFile);
        var bytes = new ByteArrayOutputStream();
        try (var record = new DataOutputStream(bytes)) {
            record.writeUTF(name);
            record.writeInt(classFile.length);
            record.write(classFile);
            record.writeLong(checksum(name, classFile));
            file.seek(whole);
            file.write(bytes.toByteArray());
            whole += bytes.size();
        } catch (IOException e) {
            System.err.println("Could not store " + name + ": " + e.getMessage());
        }
    }

    private boolean read(DataInputStream records) {
        try {
            String name = records.readUTF();
            byte[] classFile = records.readNBytes(Math.max(0, records.readInt()));
            boolean sound = records.readLong() == checksum(name, classFile);
            if (sound) {
                classes.put(name, classFile);
            }
            return sound;
        } catch (IOException endOrDamage) {
            return false;
        }
    }

    private static long checksum(String name, byte[] classFile) {
        var checksum = new CRC32();
        checksum.update(classFile);
        return checksum.getValue() << 32 ^ name.hashCode();
    }
}
