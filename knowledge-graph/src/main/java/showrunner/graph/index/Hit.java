package showrunner.graph.index;

/**
 * What a search found.
 *
 * @param id a step's id or a report's source
 * @param text the step's first wording or the report's title
 * @param bm25 zero when it was found by its vector alone
 */
public record Hit(String id, String text, Embedding embedding, double bm25) {}
