package showrunner.reports.finding;

/**
 * An issue of the tracker that reads like a finding. If it is closed, the finding is a possible regression.
 *
 * @param source such as "github:o/r#12"
 * @param url empty when the tracker's export gave none
 */
public record Resemblance(String source, String title, String url, boolean closed, double score) {}
