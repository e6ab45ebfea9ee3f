package showrunner.graph;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import showrunner.graph.store.TeamServer;

/**
 * Where a graph is kept.
 *
 * @param folder holds the search index, the map's pictures and, with no {@code uri}, the embedded server's store
 * @param uri a team's Neo4j server, such as {@code neo4j+s://graph.example.org/podcasts}, where the path names a
 *     database other than the default; null for the embedded server
 * @param password null for a team's server that asks for none
 */
public record GraphSettings(
        Path folder,
        @Nullable String uri,
        String user,
        @Nullable String password) {
    public GraphSettings {
        if (uri != null) {
            TeamServer.check(uri);
        }
    }

    public static GraphSettings embedded(Path folder) {
        return new GraphSettings(folder, null, "neo4j", null);
    }

    /** Leaves out the password. */
    @Override
    public String toString() {
        return "the graph in " + folder;
    }
}
