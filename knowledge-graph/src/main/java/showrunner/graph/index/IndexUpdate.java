package showrunner.graph.index;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.Term;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import showrunner.graph.store.Header;
import showrunner.graph.store.Queries;
import showrunner.graph.store.Row;

/**
 * Brings the index up to the graph's revision, from the vectors that the graph holds. Nothing is deleted: an entry whose
 * node has gone leads nowhere.
 */
final class IndexUpdate {
    /** Rises when the fields change, so that an older index is made again. */
    private static final int LAYOUT = 2;

    private static final int REVISIONS_AT_ONCE = 10;
    private static final int BUFFER_MEGABYTES = 256;

    private final Queries graph;
    private final Directory directory;
    private final Analyzer analyzer;

    IndexUpdate(Queries graph, Directory directory, Analyzer analyzer) {
        this.graph = graph;
        this.directory = directory;
        this.analyzer = analyzer;
    }

    void run(Header header) throws IOException {
        long indexed = indexedRevision(header);
        if (indexed >= header.revision()) {
            return;
        }
        var config = new IndexWriterConfig(analyzer)
                .setCodec(new IndexCodec())
                .setRAMBufferSizeMB(BUFFER_MEGABYTES)
                .setCommitOnClose(false);
        try (var writer = new IndexWriter(directory, config)) {
            indexed = indexedRevision(header);
            if (indexed < 0) {
                writer.deleteAll();
            }
            for (long after = Math.max(0, indexed); after < header.revision(); after += REVISIONS_AT_ONCE) {
                for (Row row : graph.run("index-entries", Map.of("after", after, "upTo", after + REVISIONS_AT_ONCE))) {
                    add(writer, IndexEntry.of(row));
                }
            }
            String revision = Long.toString(Math.max(indexed, header.revision()));
            writer.setLiveCommitData(Map.of(owner(header), revision).entrySet());
            writer.commit();
        }
    }

    /** Negative when the index is missing or was made for another graph. */
    private long indexedRevision(Header header) throws IOException {
        if (!DirectoryReader.indexExists(directory)) {
            return -1;
        }
        return Long.parseLong(
                SegmentInfos.readLatestCommit(directory).getUserData().getOrDefault(owner(header), "-1"));
    }

    private static String owner(Header header) {
        return LAYOUT + " " + header.id() + " " + header.embedder();
    }

    /** Writes and reads one entry in memory, which loads the classes that a real update needs. */
    static void rehearse(Analyzer analyzer) throws IOException {
        List<String> words = List.of("Open the settings");
        var entry = new IndexEntry(
                "id", EntryKind.STEPS.name(), "", words, "", new Embedding(new byte[] {1, 2}), "Step", words, words);
        try (var memory = new ByteBuffersDirectory()) {
            try (var writer = new IndexWriter(memory, new IndexWriterConfig(analyzer).setCodec(new IndexCodec()))) {
                add(writer, entry);
            }
            DirectoryReader.open(memory).close();
        }
    }

    private static void add(IndexWriter writer, IndexEntry entry) throws IOException {
        writer.updateDocument(new Term(IndexEntry.ID, entry.id()), entry.document());
    }
}
