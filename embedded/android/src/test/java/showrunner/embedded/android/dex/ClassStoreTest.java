package showrunner.embedded.android.dex;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassStoreTest {
    private static final byte[] CLASS_FILE = {1, 2, 3};

    @TempDir
    Path folder;

    @Test
    void damageAnywhereLosesClassesButNeverChangesOne() throws IOException {
        Path original = folder.resolve("original");
        var first = new ClassStore(original);
        first.add("a/A", CLASS_FILE);
        first.add("b/B", CLASS_FILE);
        byte[] whole = Files.readAllBytes(original);

        for (int place = 0; place < whole.length; place++) {
            byte[] changed = whole.clone();
            changed[place] ^= 0x41;
            for (byte[] damaged : new byte[][] {changed, Arrays.copyOf(whole, place)}) {
                Path file = Files.write(Files.createTempFile(folder, "damaged", ""), damaged);
                new ClassStore(file).add("c/C", CLASS_FILE);

                var reopened = new ClassStore(file);
                assertThat(reopened.find("a/A").isPresent()).isEqualTo(place >= whole.length / 2);
                assertThat(reopened.find("b/B")).isEmpty();
                assertThat(reopened.find("c/C").orElseThrow()).isEqualTo(CLASS_FILE);
            }
        }
    }
}
