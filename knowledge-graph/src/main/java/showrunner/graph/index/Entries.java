package showrunner.graph.index;

import java.io.IOException;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.util.BytesRef;

/** Reads the entries of one segment, in rising order. */
final class Entries {
    private final BinaryDocValues ids;
    private final BinaryDocValues texts;
    private final BinaryDocValues vectors;

    Entries(LeafReader segment) throws IOException {
        ids = DocValues.getBinary(segment, IndexEntry.ID);
        texts = DocValues.getBinary(segment, IndexEntry.TEXT);
        vectors = DocValues.getBinary(segment, IndexEntry.VECTOR);
    }

    Hit at(int document, double bm25) throws IOException {
        return new Hit(
                value(ids, document).utf8ToString(),
                value(texts, document).utf8ToString(),
                new Embedding(BytesRef.deepCopyOf(value(vectors, document)).bytes),
                bm25);
    }

    private static BytesRef value(BinaryDocValues values, int document) throws IOException {
        return values.advanceExact(document) ? values.binaryValue() : new BytesRef();
    }
}
