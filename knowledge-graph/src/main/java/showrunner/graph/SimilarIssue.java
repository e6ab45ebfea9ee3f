package showrunner.graph;

/**
 * An issue that resembles a text.
 *
 * @param url empty when the tracker's export gave none
 * @param closed whether it was closed as done; false for a feature request and for an issue not planned
 * @param score in 0..1; it depends on the two texts alone, so it means the same in any graph
 */
public record SimilarIssue(String source, String title, String url, boolean closed, double score) {}
