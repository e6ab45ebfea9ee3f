package showrunner.graph;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.lucene.util.IOUtils;
import showrunner.graph.build.GraphBuilder;
import showrunner.graph.index.Embeddings;
import showrunner.graph.index.SearchIndex;
import showrunner.graph.map.MapFile;
import showrunner.graph.map.MapNodes;
import showrunner.graph.map.ScreenMap;
import showrunner.graph.store.FileTurn;
import showrunner.graph.store.GraphFolder;
import showrunner.graph.store.Header;
import showrunner.graph.store.Room;
import showrunner.graph.store.ServerFolder;
import showrunner.graph.store.Store;
import showrunner.graph.story.Language;

/**
 * Sees to it that an embedded store can be lost. It copies out what only a store from release 0.1.0 holds, and fills
 * the store that has replaced a damaged one. Each step may be cut short, and the next command goes on with it.
 */
final class StoreRecovery implements Runnable {
    private final GraphFolder folder;
    private final Language language;
    private final Embeddings embeddings;
    private final Consumer<String> notes;

    StoreRecovery(GraphFolder folder, Language language, Embeddings embeddings, Consumer<String> notes) {
        this.folder = folder;
        this.language = language;
        this.embeddings = embeddings;
        this.notes = notes;
    }

    @Override
    public void run() {
        ServerFolder server = folder.server();
        if (server.holdsOnlyCopy() || server.isUnfilled()) {
            new FileTurn(folder.path().resolve("recovery.lock")).take(() -> {}, () -> {
                boolean foundEmpty = server.holdsOnlyCopy() && !copyOut(server);
                if (foundEmpty || server.isUnfilled()) {
                    salvage(server.damaged());
                    fill(server);
                }
                return true;
            });
        }
    }

    /** Whether the store held any report. */
    private boolean copyOut(ServerFolder server) throws IOException {
        Path pictures = folder.path().resolve("screens");
        boolean any;
        try (var store = new Store(server)) {
            ScreenMap map = new MapNodes(store, pictures).read();
            new MapFile(folder.map(), pictures, () -> {}).merge(map.screens(), map.transitions());
            List<Map<String, Object>> reports = store.run("all-reports").stream()
                    .map(row -> row.map("report"))
                    .toList();
            any = !reports.isEmpty() || Header.read(store).revision() > 0;
            if (any) {
                folder.reports().append(reports);
            }
        }
        server.markCopied();
        return any;
    }

    private void salvage(ServerFolder damaged) throws IOException {
        if (!damaged.holdsOnlyCopy()) {
            return;
        }
        try {
            copyOut(damaged);
        } catch (GraphException e) {
            Room.require(folder.path());
            if (Thread.currentThread().isInterrupted()) {
                throw e;
            }
            notes.accept("The graph's store is damaged, and not all of it could be read. It is kept in "
                    + damaged.path() + ". Run \"showrunner kg build\" again.");
            damaged.markCopied();
        }
    }

    /** With an index of its own, since the command that waits for this may be writing to the graph's. */
    private void fill(ServerFolder server) throws IOException {
        List<Map<String, Object>> reports = folder.reports().read();
        if (!reports.isEmpty()) {
            notes.accept("The graph's store was damaged or missing. Making it again from "
                    + folder.reports().path() + ".");
            Path scratch = server.path().resolve("index");
            try (var store = new Store(server);
                    var index = new SearchIndex(store, scratch, embeddings.name())) {
                new GraphBuilder(store, index, language, embeddings, folder.path()).restore(reports);
            }
            IOUtils.rm(scratch);
        }
        server.markFilled();
    }
}
