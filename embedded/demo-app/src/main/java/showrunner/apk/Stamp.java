package showrunner.apk;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** A note of what a product was made from. It goes by content, because a checkout changes the files' times. */
record Stamp(Path file, Path product, String sources, Map<String, String> assets) {
    boolean holds() throws IOException {
        return Files.exists(product)
                && Files.exists(file)
                && Files.readString(file).equals(text());
    }

    void write() throws IOException {
        Files.writeString(file, text());
    }

    private String text() throws IOException {
        return String.join("\n", sources, new TreeMap<>(assets).toString(), digest(product));
    }

    /** Covers the names and contents of a file, or of all in a folder. */
    static String digest(Path path) throws IOException {
        Hasher digest = Hashing.sha256().newHasher();
        for (Path each : Folders.files(path)) {
            digest.putString(path.relativize(each) + "\0" + Files.size(each) + "\0", UTF_8);
            digest.putBytes(Files.readAllBytes(each));
        }
        return digest.hash().toString();
    }
}
