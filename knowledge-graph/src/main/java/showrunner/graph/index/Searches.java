package showrunner.graph.index;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.KnnByteVectorQuery;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import showrunner.graph.store.Ids;

/** The searches on one state of the index. Queries are built from terms, never parsed, so text stays text. */
record Searches(IndexSearcher searcher, Analyzer analyzer) {
    private static final int MOST_TERMS = 200;

    /** The neighbour graph is searched wider than is asked, or it misses close ones. */
    private static final int NARROWEST_BEAM = 60;

    List<Hit> byWords(EntryKind shelf, String text, int limit) throws IOException {
        var query = new BooleanQuery.Builder();
        terms(text)
                .forEach((term, times) -> query.add(
                        new BoostQuery(new TermQuery(new Term(shelf.words(), term)), 1 + (float) Math.log(times)),
                        BooleanClause.Occur.SHOULD));
        List<Hit> hits = new ArrayList<>();
        for (ScoreDoc found : searcher.search(query.build(), limit).scoreDocs) {
            hits.add(hit(found.doc, found.score));
        }
        return hits;
    }

    List<Hit> byKey(String key) throws IOException {
        ScoreDoc[] found = searcher.search(new TermQuery(new Term(IndexEntry.MEANING, Ids.of(key))), 1).scoreDocs;
        return found.length == 0 ? List.of() : List.of(hit(found[0].doc, 0));
    }

    List<Hit> byMeaning(EntryKind shelf, Embedding embedding, int limit) throws IOException {
        List<Hit> hits = new ArrayList<>();
        if (!embedding.isEmpty()) {
            var query = new KnnByteVectorQuery(shelf.vectors(), embedding.levelled(), Math.max(NARROWEST_BEAM, limit));
            for (ScoreDoc found : searcher.search(query, limit).scoreDocs) {
                hits.add(hit(found.doc, 0));
            }
        }
        return hits;
    }

    private Map<String, Integer> terms(String text) throws IOException {
        Map<String, Integer> terms = new LinkedHashMap<>();
        try (TokenStream tokens = analyzer.tokenStream("", text)) {
            CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
            tokens.reset();
            while (terms.size() < MOST_TERMS && tokens.incrementToken()) {
                terms.merge(term.toString(), 1, Integer::sum);
            }
            tokens.end();
        }
        return terms;
    }

    private Hit hit(int document, double bm25) throws IOException {
        List<LeafReaderContext> leaves = searcher.getIndexReader().leaves();
        LeafReaderContext leaf = leaves.get(ReaderUtil.subIndex(document, leaves));
        return new Entries(leaf.reader()).at(document - leaf.docBase, bm25);
    }
}
