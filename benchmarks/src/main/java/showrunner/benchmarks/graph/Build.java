package showrunner.benchmarks.graph;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import showrunner.graph.index.Embeddings;
import showrunner.graph.store.GraphFolder;
import showrunner.graph.store.Store;
import showrunner.language.MiniLmEmbedder;
import showrunner.reports.Workspace;

/** Time and memory of building a tracker, and the time of embedding its texts alone. */
public final class Build {
    private Build() {}

    /** Takes an export in JSON Lines and a workspace that does not exist yet, which is left for the other benchmarks. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path export = Path.of(arguments[0]);
        Path workspace = Path.of(arguments[1]);
        System.out.println("build: " + Measured.showrunner("kg", "build", export, "--workspace", workspace));
        embedAlone(workspace);
    }

    /** The titles and one wording of each cluster: the least that any build must embed. */
    private static void embedAlone(Path workspace) {
        List<String> texts = new ArrayList<>();
        try (var store = new Store(new GraphFolder(Workspace.look(workspace).graph()).server())) {
            store.run("index-entries", Map.of("after", 0L, "upTo", Long.MAX_VALUE))
                    .forEach(entry -> texts.add(entry.text("text")));
        }
        try (var embedder = new MiniLmEmbedder()) {
            long start = System.nanoTime();
            new Embeddings(embedder).of(texts);
            System.out.printf(
                    Locale.ROOT,
                    "embedding alone: %.1f s for %d texts%n",
                    (System.nanoTime() - start) / 1e9,
                    texts.size());
        }
    }
}
