package showrunner.graph.index;

import java.io.IOException;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.KnnByteVectorField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.VectorSimilarityFunction;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.BytesRef;
import showrunner.graph.store.Header;
import showrunner.graph.store.Ids;
import showrunner.graph.store.Queries;
import showrunner.graph.store.Row;

/**
 * Brings the index up to the graph's revision, from the vectors that the graph holds. Nothing is deleted: an entry whose
 * node has gone leads nowhere.
 */
final class IndexUpdate {
    static final String ID = "id";
    static final String TEXT = "text";
    static final String VECTOR = "vector";
    static final String MEANING = "meaning";
    /** Rises when the fields change, so that an older index is made again. */
    private static final int LAYOUT = 1;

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
                add(writer, Map.of("after", after, "upTo", after + REVISIONS_AT_ONCE));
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

    private void add(IndexWriter writer, Map<String, Long> revisions) throws IOException {
        for (Row row : graph.run("index-entries", revisions)) {
            String id = row.text("id");
            var embedding = new Embedding(row.bytes("vector"));
            var document = new Document();
            document.add(new StringField(ID, id, Field.Store.NO));
            document.add(new BinaryDocValuesField(ID, new BytesRef(id)));
            document.add(new BinaryDocValuesField(TEXT, new BytesRef(row.text("text"))));
            document.add(new BinaryDocValuesField(VECTOR, new BytesRef(embedding.bytes())));
            document.add(new TextField(Shelf.STORIES.words(), row.text("story"), Field.Store.NO));
            row.texts("keys").forEach(key -> document.add(new StringField(MEANING, Ids.of(key), Field.Store.NO)));
            if (!row.text("shelf").isEmpty()) {
                Shelf shelf = Shelf.valueOf(row.text("shelf"));
                document.add(new TextField(shelf.words(), String.join("\n", row.texts("words")), Field.Store.NO));
                if (!embedding.isEmpty()) {
                    document.add(new KnnByteVectorField(
                            shelf.vectors(), embedding.levelled(), VectorSimilarityFunction.DOT_PRODUCT));
                }
            }
            writer.updateDocument(new Term(ID, id), document);
        }
    }
}
