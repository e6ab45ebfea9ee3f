package showrunner.graph.index;

import java.util.List;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.KnnByteVectorField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.VectorSimilarityFunction;
import org.apache.lucene.util.BytesRef;
import showrunner.graph.store.Ids;
import showrunner.graph.store.Row;

/**
 * What the index holds of one report or cluster.
 *
 * @param shelf the name of the {@link EntryKind} on which searches find it, or ""
 * @param label a cluster's kind; "" for a report
 */
record IndexEntry(
        String id,
        String shelf,
        String text,
        List<String> words,
        String story,
        Embedding embedding,
        String label,
        List<String> keys,
        List<String> terms) {
    static final String ID = "id";
    static final String TEXT = "text";
    static final String VECTOR = "vector";
    static final String MEANING = "meaning";

    private static final int MOST_WORDINGS = 20;

    static IndexEntry of(Row row) {
        return new IndexEntry(
                row.text("id"),
                row.text("shelf"),
                row.text("text"),
                row.texts("words"),
                row.text("story"),
                new Embedding(row.bytes("vector")),
                row.text("label"),
                row.texts("keys"),
                row.texts("terms"));
    }

    Document document() {
        var document = new Document();
        document.add(new StringField(ID, id, Field.Store.NO));
        document.add(new BinaryDocValuesField(ID, new BytesRef(id)));
        document.add(new BinaryDocValuesField(TEXT, new BytesRef(text)));
        document.add(new BinaryDocValuesField(VECTOR, new BytesRef(embedding.bytes())));
        document.add(new TextField(EntryKind.STORIES.words(), story, Field.Store.NO));
        if (!label.isEmpty()) {
            StoredClusters.mark(document, label, StoredClusters.By.WORDING, words);
            StoredClusters.mark(document, label, StoredClusters.By.KEY, keys);
            StoredClusters.mark(document, label, StoredClusters.By.TERM, terms);
        }
        if (!shelf.isEmpty()) {
            shelve(document, EntryKind.valueOf(shelf));
        }
        return document;
    }

    private void shelve(Document document, EntryKind on) {
        keys.forEach(key -> document.add(new StringField(MEANING, Ids.of(key), Field.Store.NO)));
        String searched = String.join("\n", words.subList(0, Math.min(words.size(), MOST_WORDINGS)));
        document.add(new TextField(on.words(), searched, Field.Store.NO));
        if (!embedding.isEmpty()) {
            document.add(
                    new KnnByteVectorField(on.vectors(), embedding.levelled(), VectorSimilarityFunction.DOT_PRODUCT));
        }
    }
}
