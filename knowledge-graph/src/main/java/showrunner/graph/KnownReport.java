package showrunner.graph;

/**
 * An issue of the graph as its author wrote it.
 *
 * @param body Markdown
 * @param url empty when the tracker's export gave none
 */
public record KnownReport(String source, String title, String body, String url, boolean closed) {}
