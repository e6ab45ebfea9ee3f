package showrunner.benchmarks.graph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;

/** Workspaces that last for one measurement. */
final class ScratchWorkspaces {
    private ScratchWorkspaces() {}

    static Path folder() throws IOException {
        return Files.createTempDirectory("showrunner-benchmark");
    }

    static Path copyOf(Path workspace) throws IOException {
        Path copy = folder();
        try (Stream<Path> files = Files.walk(workspace)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, copy.resolve(workspace.relativize(file)));
            }
        }
        return copy;
    }

    static void delete(Path folder) throws IOException {
        IOUtils.rm(folder);
    }
}
