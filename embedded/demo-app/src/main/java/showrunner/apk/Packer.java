package showrunner.apk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Joins resources, code and assets into one archive. */
final class Packer {
    private static final String TABLE = "resources.arsc";
    private static final int HEADER_BYTES = 30;
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Packer() {}

    static void pack(Path resources, Path dex, Map<String, String> assets, Path apk) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        try (var linked = new ZipFile(resources.toFile())) {
            for (ZipEntry entry : Collections.list(linked.entries())) {
                entries.put(entry.getName(), linked.getInputStream(entry).readAllBytes());
            }
        }
        entries.put("classes.dex", Files.readAllBytes(dex));
        assets.forEach((name, text) -> entries.put("assets/" + name, text.getBytes(UTF_8)));
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var each : entries.entrySet()) {
                var entry = new ZipEntry(each.getKey());
                entry.setTimeLocal(FIXED_TIME);
                if (each.getKey().equals(TABLE)) {
                    storeAligned(entry, each.getValue(), bytes.size());
                }
                zip.putNextEntry(entry);
                zip.write(each.getValue());
                zip.closeEntry();
            }
        }
        Files.write(apk, bytes.toByteArray());
    }

    /** Since Android 11 a phone installs an APK only if its resource table is uncompressed and on a 4-byte boundary. */
    private static void storeAligned(ZipEntry entry, byte[] content, int offset) {
        var crc = new CRC32();
        crc.update(content);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.length);
        entry.setCrc(crc.getValue());
        entry.setExtra(new byte[Math.floorMod(-(offset + HEADER_BYTES + TABLE.length()), 4)]);
    }
}
