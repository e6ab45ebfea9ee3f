package showrunner.graph.store;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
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
import org.neo4j.driver.exceptions.DatabaseException;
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

    private final Supplier<Neo4jServer> starter;
    private final @Nullable GraphFolder folder;
    private final Runnable beforeConnecting;
    private final CypherFiles cypher = new CypherFiles();
    private @Nullable Connection connection;
    private volatile boolean hasSchema;
    private volatile @Nullable Neo4jServer server;
    private String graphId = "";
    private volatile boolean hasWritten;
    private boolean closed;

    private record Connection(Driver driver, SessionConfig sessions) {
        Session session() {
            return driver.session(sessions);
        }
    }

    /** @param recovery is run when an embedded server answers, before anything is asked of it */
    public Store(GraphSettings settings, Runnable recovery) {
        String uri = settings.uri();
        var own = new GraphFolder(settings.folder());
        folder = uri == null ? own : null;
        beforeConnecting = uri == null ? recovery : () -> {};
        starter = () -> uri == null
                ? new EmbeddedServer(own.server())
                : new TeamServer(uri, settings.user(), settings.password());
    }

    /** The store of one embedded server as it is: nothing is copied out of it or restored to it. */
    public Store(ServerFolder server) {
        folder = null;
        beforeConnecting = () -> {};
        starter = () -> new EmbeddedServer(server);
    }

    /** Whether it is known that no query finds anything, so that none starts a server. */
    public boolean isEmpty() {
        return folder != null && folder.hasNoReports();
    }

    /** Starts an embedded server ahead of its first query, and does not wait for it. */
    public void start() {
        if (server == null) {
            server();
        }
    }

    private synchronized Neo4jServer server() {
        if (closed) {
            throw new GraphException("The graph has been closed.");
        }
        Neo4jServer started = server;
        if (started == null) {
            started = starter.get();
            server = started;
        }
        return started;
    }

    @Override
    public List<Row> run(String query, Map<String, ?> parameters) {
        if (server == null && isEmpty()) {
            return List.of();
        }
        return inSession(true, session -> cypher.on(session).run(query, parameters));
    }

    /** Stores reports as unread, after a copy from which a damaged store can be made again. One thread at a time. */
    public void addReports(List<Map<String, Object>> reports) {
        if (folder != null) {
            server().requireRoom();
            folder.reports().append(reports);
        }
        write(graph -> graph.run("store-reports", Map.of("reports", reports)));
    }

    /** Has the server plan a query, which takes a fresh one half a second, and not run it. Only the parameters' types and sizes matter. */
    public void plan(String query, Map<String, ?> parameters) {
        inSession(
                false,
                session -> session.run("EXPLAIN " + cypher.text(query), new HashMap<String, Object>(parameters))
                        .consume());
    }

    /** Runs the work as one transaction. Writers take turns, so they neither deadlock nor see half of a change. */
    public void write(Consumer<Queries> work) {
        server().requireRoom();
        inSession(false, session -> {
            if (folder != null && isEmpty()) {
                folder.reports().append(List.of());
            }
            createSchema(session);
            try (Transaction transaction = session.beginTransaction()) {
                Queries queries = cypher.on(transaction);
                queries.run("take-turn", Map.of("id", UUID.randomUUID().toString(), "format", Header.FORMAT));
                hasWritten = true;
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

    private <T> T inSession(boolean onlyReads, Function<Session, T> work) {
        for (int attempt = 1; ; attempt++) {
            Connection used = null;
            try {
                used = connect();
                try (Session session = used.session()) {
                    return work.apply(session);
                }
            } catch (Neo4jException e) {
                boolean passing = e instanceof RetryableException || e.code().contains("Terminated");
                boolean damaged = e instanceof SecurityException || (onlyReads && e instanceof DatabaseException);
                if (attempt == ATTEMPTS || !(passing || (damaged && attempt == 1 && server().replaceDamagedStore()))) {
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
        return new GraphException("The graph's server " + what + ": " + why.strip() + " " + server().advice(), e);
    }

    private synchronized Connection connect() {
        Neo4jServer running = server();
        if (connection == null) {
            running.address();
            beforeConnecting.run();
            Connection made = connectTo(running.address());
            try (Session session = made.session()) {
                Header header = requireKnownFormat(Header.read(cypher.on(session)));
                hasSchema = header.exists();
                requireSameGraph(header);
            } catch (RuntimeException e) {
                made.driver().closeAsync();
                throw e;
            }
            connection = made;
        }
        return connection;
    }

    /** A command that has written knows things of the graph that one made in its place need not hold. */
    private void requireSameGraph(Header header) {
        boolean replaced = hasWritten && !graphId.isEmpty() && !graphId.equals(header.id());
        graphId = header.id();
        if (replaced) {
            throw new GraphException("The graph was made again while this command wrote to it. Run the command again. "
                    + server().advice());
        }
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
            Neo4jServer started = server;
            if (started != null) {
                started.close();
            }
        }
    }
}
