package showrunner.graph.retrieval;

/** How issues are ranked against a text. */
public enum Ranking {
    /** BM25 over the title and the description. */
    WORDS,
    /** The cosine of the titles' vectors. */
    MEANING,
    /** The sum of both, with BM25 as a share of the best hit's. */
    HYBRID
}
