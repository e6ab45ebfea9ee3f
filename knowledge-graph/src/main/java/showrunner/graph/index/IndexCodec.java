package showrunner.graph.index;

import java.io.IOException;
import org.apache.lucene.codecs.KnnVectorsFormat;
import org.apache.lucene.codecs.KnnVectorsReader;
import org.apache.lucene.codecs.KnnVectorsWriter;
import org.apache.lucene.codecs.lucene99.Lucene99Codec;
import org.apache.lucene.codecs.lucene99.Lucene99HnswVectorsFormat;
import org.apache.lucene.index.SegmentReadState;
import org.apache.lucene.index.SegmentWriteState;

/** Lucene's own format, with a cheaper neighbour graph and room for the vectors of hosted embedding models. */
final class IndexCodec extends Lucene99Codec {
    private static final int NEIGHBOURS = 12;
    private static final int BEAM = 32;
    private static final int MOST_DIMENSIONS = 8_192;

    @Override
    public KnnVectorsFormat getKnnVectorsFormatForField(String field) {
        var standard = new Lucene99HnswVectorsFormat(NEIGHBOURS, BEAM);
        return new KnnVectorsFormat(standard.getName()) {
            @Override
            public KnnVectorsWriter fieldsWriter(SegmentWriteState state) throws IOException {
                return standard.fieldsWriter(state);
            }

            @Override
            public KnnVectorsReader fieldsReader(SegmentReadState state) throws IOException {
                return standard.fieldsReader(state);
            }

            @Override
            public int getMaxDimensions(String name) {
                return MOST_DIMENSIONS;
            }
        };
    }
}
