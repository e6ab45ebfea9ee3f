package showrunner.graph.index;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.LockObtainFailedException;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;
import showrunner.graph.GraphException;
import showrunner.graph.store.Header;
import showrunner.graph.store.Queries;
import showrunner.graph.store.Waiting;

/** The index of one graph, thread-safe. It catches up with the graph at its first search and when it is told to. */
public final class SearchIndex implements AutoCloseable {
    private static final Duration WHILE_ANOTHER_WRITES = Duration.ofMillis(100);

    /** Lucene tells standard error which JVM features it uses. The field keeps the setting alive. */
    private final Logger luceneLog = Logger.getLogger("org.apache.lucene");

    private final Queries graph;
    private final Path folder;
    private final String embedder;
    private final Analyzer analyzer = new EnglishAnalyzer();
    private @Nullable SearcherManager searchers;

    private interface Search {
        List<Hit> on(Searches searches) throws IOException;
    }

    /** @param embedder the name of the model that queries are embedded with */
    public SearchIndex(Queries graph, Path folder, String embedder) {
        this.graph = graph;
        this.folder = folder;
        this.embedder = embedder;
        luceneLog.setLevel(Level.SEVERE);
    }

    public List<Hit> byWords(EntryKind shelf, String text, int limit) {
        return search(searches -> searches.byWords(shelf, text, limit));
    }

    public List<Hit> byMeaning(EntryKind shelf, Embedding embedding, int limit) {
        return search(searches -> searches.byMeaning(shelf, embedding, limit));
    }

    /** The step that has a wording whose meaning has this key. */
    public Optional<Hit> byKey(String key) {
        return search(searches -> searches.byKey(key)).stream().findFirst();
    }

    /** What either search finds, each thing once, and with its BM25 score if it has one. */
    public List<Hit> byBoth(EntryKind shelf, String text, Embedding embedding, int limitOfEach) {
        return search(searches -> {
            Map<String, Hit> hits = new LinkedHashMap<>();
            searches.byWords(shelf, text, limitOfEach).forEach(hit -> hits.put(hit.id(), hit));
            searches.byMeaning(shelf, embedding, limitOfEach).forEach(hit -> hits.putIfAbsent(hit.id(), hit));
            return List.copyOf(hits.values());
        });
    }

    /** All that the graph has now. The caller closes it. */
    public StoredClusters clusters() {
        catchUp();
        try {
            return new StoredClusters(open().acquire().getIndexReader(), this::failure);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Lucene takes a second to load, and needs no server for that. */
    public void load() {
        try {
            IndexUpdate.rehearse(analyzer);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private List<Hit> search(Search search) {
        try {
            SearcherManager open = open();
            open.maybeRefresh();
            IndexSearcher searcher = open.acquire();
            try {
                return search.on(new Searches(searcher, analyzer));
            } finally {
                open.release(searcher);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private synchronized SearcherManager open() {
        if (searchers == null) {
            catchUp();
        }
        return Objects.requireNonNull(searchers);
    }

    /** Takes in what the graph has gained. A damaged index is made again. */
    public synchronized void catchUp() {
        Header header = Header.read(graph);
        header.requireEmbedder(embedder);
        try {
            try {
                update(header);
            } catch (CorruptIndexException
                    | IndexFormatTooOldException
                    | IndexFormatTooNewException
                    | NoSuchFileException
                    | EOFException damaged) {
                close();
                IOUtils.rm(folder);
                update(header);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private void update(Header header) throws IOException {
        // Lucene's directory holds nothing open, so one that readers still use need not be closed.
        Directory directory = new MMapDirectory(folder);
        while (true) {
            try {
                new IndexUpdate(graph, directory, analyzer).run(header);
                break;
            } catch (LockObtainFailedException anotherCommandIsWriting) {
                Waiting.pause(WHILE_ANOTHER_WRITES);
            }
        }
        if (searchers == null) {
            searchers = new SearcherManager(directory, null);
        } else {
            searchers.maybeRefreshBlocking();
        }
    }

    private GraphException failure(IOException e) {
        return new GraphException(
                "The search index in " + folder + " failed: " + e + ". Check the free disk space, or delete that"
                        + " folder: it is made again from the graph.",
                e);
    }

    @Override
    public synchronized void close() {
        IOUtils.closeWhileHandlingException(searchers);
        searchers = null;
    }
}
