package showrunner.device.embedded;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * The one folder that a device's processes may write to. Its name holds its owner's process id, so that the next device
 * can clear away what a killed run left.
 */
record Scratch(Path folder) {
    static Scratch under(Path parent) throws IOException {
        Files.createDirectories(parent);
        try (Stream<Path> others = Files.list(parent)) {
            others.filter(Scratch::isAbandoned).forEach(folder -> new Scratch(folder).delete());
        }
        Path folder = Files.createTempDirectory(parent, ProcessHandle.current().pid() + "-")
                .toRealPath();
        Files.createDirectory(folder.resolve("tmp"));
        Files.createFile(folder.resolve("hosts"));
        return new Scratch(folder);
    }

    /** Deletes what it can, following no link. The rest is tried again when the next device opens. */
    void delete() {
        try {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            folder.toFile().deleteOnExit();
        }
    }

    private static boolean isAbandoned(Path folder) {
        String owner = folder.getFileName().toString().split("-", 2)[0];
        return owner.matches("\\d{1,18}")
                && ProcessHandle.of(Long.parseLong(owner)).isEmpty();
    }
}
