package showrunner.graph.index;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.Bits;
import showrunner.graph.GraphException;
import showrunner.graph.store.Ids;

/**
 * The graph's clusters as they were when this was opened. A build looks up only those that its reports touch, so the
 * time of an update does not grow with the graph.
 */
public final class StoredClusters implements AutoCloseable {
    private static final String FIELD = "cluster";
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** What a cluster is found by. */
    public enum By {
        WORDING,
        KEY,
        TERM
    }

    private final IndexReader reader;
    private final Function<IOException, GraphException> failure;

    /** @param reader with a reference that closing this gives back */
    StoredClusters(IndexReader reader, Function<IOException, GraphException> failure) {
        this.reader = reader;
        this.failure = failure;
    }

    /** The form in which wordings that differ only in case and spacing are equal. */
    public static String folded(String wording) {
        return SPACES.matcher(wording.strip().toLowerCase(Locale.ROOT)).replaceAll(" ");
    }

    static void mark(Document cluster, String label, By by, List<String> values) {
        values.forEach(value ->
                cluster.add(new StringField(FIELD, term(label, by, value).bytes(), Field.Store.NO)));
    }

    /** It may count a cluster twice that has grown since it was first indexed. */
    public int count(String label, By by, String value) {
        try {
            return reader.numDocs() == 0 ? 0 : reader.docFreq(term(label, by, value));
        } catch (IOException e) {
            throw failure.apply(e);
        }
    }

    /** Each hit's text is its cluster's seed. */
    public List<Hit> find(String label, By by, String value, int limit) {
        List<Hit> hits = new ArrayList<>();
        try {
            for (LeafReaderContext leaf : reader.leaves()) {
                PostingsEnum documents = leaf.reader().postings(term(label, by, value), PostingsEnum.NONE);
                if (documents != null) {
                    var entries = new Entries(leaf.reader());
                    Bits live = leaf.reader().getLiveDocs();
                    while (hits.size() < limit && documents.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                        if (live == null || live.get(documents.docID())) {
                            hits.add(entries.at(documents.docID(), 0));
                        }
                    }
                }
            }
        } catch (IOException e) {
            throw failure.apply(e);
        }
        return hits;
    }

    /** Hashed, because Lucene refuses a long term. */
    private static Term term(String label, By by, String value) {
        return new Term(FIELD, Ids.of(label, by.name(), by == By.WORDING ? folded(value) : value));
    }

    @Override
    public void close() {
        try {
            reader.decRef();
        } catch (IOException e) {
            throw failure.apply(e);
        }
    }
}
