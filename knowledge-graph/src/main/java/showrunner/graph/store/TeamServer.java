package showrunner.graph.store;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.graph.BadGraphInputException;
import showrunner.trackers.api.Address;

/** A Neo4j server that somebody else runs. */
public final class TeamServer implements Neo4jServer {
    private static final Pattern SCHEME = Pattern.compile("(bolt|neo4j)(\\+s|\\+ssc)?");

    private final Address address;

    TeamServer(String uri, String user, @Nullable String password) {
        if (uri.contains("@")) {
            throw new BadGraphInputException(
                    "--neo4j: keep the user and password out of the address; set NEO4J_USERNAME and NEO4J_PASSWORD.");
        }
        try {
            var given = new URI(uri);
            if (given.getHost() == null
                    || given.getPort() > 65_535
                    || (given.getQuery() != null && uri.startsWith("bolt"))
                    || !SCHEME.matcher(String.valueOf(given.getScheme())).matches()) {
                throw notAnAddress(uri);
            }
            String database = given.getPath().replace("/", "");
            address = new Address(
                    new URI(given.getScheme(), given.getAuthority(), null, given.getQuery(), null),
                    user,
                    password,
                    database.isEmpty() ? null : database);
        } catch (URISyntaxException e) {
            throw notAnAddress(uri);
        }
    }

    /** @throws BadGraphInputException when this is no address of a Neo4j server */
    public static void check(String uri) {
        new TeamServer(uri, "", null).close();
    }

    private static BadGraphInputException notAnAddress(String uri) {
        return new BadGraphInputException(
                "--neo4j: \"" + uri + "\" is not an address such as bolt://HOST:7687 or neo4j+s://HOST/DATABASE.");
    }

    @Override
    public Address address() {
        return address;
    }

    @Override
    public String advice() {
        return "Check the server at " + address + ", NEO4J_USERNAME and NEO4J_PASSWORD.";
    }

    @Override
    public void close() {}
}
