package showrunner.graph.store;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.NotificationConfig;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.RetryableException;
import org.neo4j.driver.exceptions.SecurityException;
import showrunner.graph.BadGraphInputException;
import showrunner.graph.GraphException;
import showrunner.graph.GraphSettings;

/**
 * The connection to Neo4j, thread-safe and made at the first query. When it breaks, it is made again, which starts an
 * embedded server that died, and the work is repeated: so every write must be idempotent.
 */
public final class Store implements Queries, AutoCloseable {
    private static final int ATTEMPTS = 3;
    private static final Duration BETWEEN_ATTEMPTS = Duration.ofMillis(300);

    private final Neo4jServer server;
    private final CypherFiles cypher = new CypherFiles();
    private @Nullable Connection connection;
    private volatile boolean hasSchema;
    private boolean closed;

    private record Connection(Driver driver, SessionConfig sessions) {
        Session session() {
            return driver.session(sessions);
        }
    }

    public Store(GraphSettings settings) {
        String uri = settings.uri();
        server = uri == null
                ? new EmbeddedServer(settings.folder().resolve("neo4j"))
                : new TeamServer(uri, settings.user(), settings.password());
    }

    @Override
    public List<Row> run(String query, Map<String, ?> parameters) {
        return inSession(session -> cypher.on(session).run(query, parameters));
    }

    /** Has the server plan a query, which takes a fresh one half a second, and not run it. Only the parameters' types and sizes matter. */
    public void plan(String query, Map<String, ?> parameters) {
        inSession(session -> session.run("EXPLAIN " + cypher.text(query), new HashMap<String, Object>(parameters))
                .consume());
    }

    /** Runs the work as one transaction. Writers take turns, so they neither deadlock nor see half of a change. */
    public void write(Consumer<Queries> work) {
        inSession(session -> {
            createSchema(session);
            try (Transaction transaction = session.beginTransaction()) {
                Queries queries = cypher.on(transaction);
                queries.run("take-turn", Map.of("id", UUID.randomUUID().toString(), "format", Header.FORMAT));
                work.accept(queries);
                transaction.commit();
            }
            return true;
        });
    }

    private void createSchema(Session session) {
        if (!hasSchema) {
            try (Transaction transaction = session.beginTransaction()) {
                for (String statement : cypher.text("schema").strip().split(";\\s*", 0)) {
                    transaction.run(statement).consume();
                }
                transaction.commit();
            } catch (Neo4jException e) {
                // Another command made the schema at the same moment.
                if (!e.code().contains("AlreadyExists")) {
                    throw e;
                }
            }
            hasSchema = true;
        }
    }

    private <T> T inSession(Function<Session, T> work) {
        for (int attempt = 1; ; attempt++) {
            Connection used = null;
            try {
                used = connect();
                try (Session session = used.session()) {
                    return work.apply(session);
                }
            } catch (Neo4jException e) {
                if (!(e instanceof RetryableException || e.code().contains("Terminated")) || attempt == ATTEMPTS) {
                    throw failure(e);
                }
                disconnect(used);
            } catch (IllegalStateException e) {
                // The driver's word for a connection that another thread has just replaced.
                if (used == null || isCurrent(used)) {
                    throw e;
                }
            }
            Waiting.pause(BETWEEN_ATTEMPTS);
        }
    }

    private GraphException failure(Neo4jException e) {
        String what = e instanceof SecurityException ? "refused the login" : "failed";
        String why = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
        return new GraphException("The graph's server " + what + ": " + why.strip() + " " + server.advice(), e);
    }

    private synchronized Connection connect() {
        if (closed) {
            throw new GraphException("The graph has been closed.");
        }
        if (connection == null) {
            Connection made = connectTo(server.address());
            try (Session session = made.session()) {
                hasSchema = requireKnownFormat(Header.read(cypher.on(session))).exists();
            } catch (RuntimeException e) {
                made.driver().closeAsync();
                throw e;
            }
            connection = made;
        }
        return connection;
    }

    private static Header requireKnownFormat(Header header) {
        if (header.format() > Header.FORMAT) {
            throw new BadGraphInputException("The graph has format " + header.format()
                    + ", from a newer Showrunner; this one reads format " + Header.FORMAT + ". Upgrade Showrunner.");
        }
        return header;
    }

    private static Connection connectTo(Neo4jServer.Address address) {
        Config config = Config.builder()
                .withLogging(Logging.none())
                .withTelemetryDisabled(true)
                .withNotificationConfig(NotificationConfig.disableAllConfig())
                .withConnectionTimeout(15, TimeUnit.SECONDS)
                .withEventLoopThreads(2)
                .withFetchSize(-1)
                .build();
        String password = address.password();
        Driver driver = GraphDatabase.driver(
                address.uri(),
                password == null ? AuthTokens.none() : AuthTokens.basic(address.user(), password),
                config);
        // In a cluster, the bookmarks let a query see what the one before it wrote.
        var sessions = SessionConfig.builder().withBookmarkManager(driver.executableQueryBookmarkManager());
        if (address.database() != null) {
            sessions.withDatabase(address.database());
        }
        return new Connection(driver, sessions.build());
    }

    private synchronized boolean isCurrent(Connection used) {
        return used.equals(connection);
    }

    private synchronized void disconnect(@Nullable Connection broken) {
        if (broken != null && isCurrent(broken)) {
            connection = null;
            broken.driver().closeAsync();
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            disconnect(connection);
            server.close();
        }
    }
}
