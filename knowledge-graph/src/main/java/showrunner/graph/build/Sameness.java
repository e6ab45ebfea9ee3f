package showrunner.graph.build;

/** When two wordings belong to one cluster. */
interface Sameness {
    /** What is embedded and compared in a wording's place. */
    String plain(String wording);

    /** Wordings with equal keys are the same, and need no vector to show it. */
    String key(String plain);

    /** Asked only of wordings that share a term. */
    boolean same(String plain, String otherPlain, double cosine);
}
