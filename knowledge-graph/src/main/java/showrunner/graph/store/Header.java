package showrunner.graph.store;

import showrunner.graph.BadGraphInputException;

/**
 * What a graph records about itself.
 *
 * @param id tells this graph from one that was built in its place
 * @param revision rises with each transaction that changes what the index holds
 * @param embedder the name of the model that made the vectors; empty while there are none
 * @param app what reporters call the app; empty when that is not known
 */
public record Header(String id, int format, long revision, String embedder, String app) {
    static final int FORMAT = 1;

    public static Header read(Queries queries) {
        return queries.run("header").stream()
                .findFirst()
                .map(row -> new Header(
                        row.text("id"),
                        row.count("format"),
                        row.number("revision"),
                        row.text("embedder"),
                        row.text("app")))
                .orElse(new Header("", FORMAT, 0, "", ""));
    }

    /** Vectors of two models cannot be compared. */
    public void requireEmbedder(String name) {
        if (!embedder.isEmpty() && !embedder.equals(name)) {
            throw new BadGraphInputException("The graph was made with the embedding model " + embedder + ", not " + name
                    + ". Use that model (--embedding-model), or build the graph again in another workspace.");
        }
    }

    boolean exists() {
        return !id.isEmpty();
    }
}
