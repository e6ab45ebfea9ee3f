package showrunner.review.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinException;
import java.net.URI;
import showrunner.reports.Workspace;
import showrunner.reports.export.Exporter;
import showrunner.review.Filing;
import showrunner.review.FindingSearch;
import showrunner.review.Triage;

/** Serves the review page until it is closed. */
public final class ReviewServer implements AutoCloseable {
    private static final long LARGEST_REQUEST_BYTES = 200_000;

    private final ReviewSettings settings;
    private final Guard guard;
    private final LazyGraph graph;
    private final Javalin server;

    private ReviewServer(Workspace workspace, ReviewSettings settings) {
        this.settings = settings;
        this.guard = new Guard(settings.host());
        this.graph = new LazyGraph(workspace, settings.graph());
        this.server = Javalin.create(config -> configure(config, workspace));
    }

    public static ReviewServer start(Workspace workspace, ReviewSettings settings) {
        // Reads every finding now, so that the first page is as quick as the next.
        workspace.findings().all();
        var review = new ReviewServer(workspace, settings);
        try {
            review.server.start(settings.host(), settings.port());
        } catch (JavalinException e) {
            throw new ReviewException(
                    "could not listen on " + settings.host() + ":" + settings.port()
                            + ". The port is taken or the address is not this machine's; --port 0 picks a free port.",
                    e);
        }
        return review;
    }

    private void configure(JavalinConfig config, Workspace workspace) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.http.maxRequestSize = LARGEST_REQUEST_BYTES;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.routes.before(guard::check);
        Replies.explainFailures(config.routes);
        Assets.addTo(config.routes);
        var causes = new CauseRoutes(workspace);
        causes.addTo(config.routes);
        new InboxRoutes(workspace, causes, new FindingSearch()).addTo(config.routes);
        new VerdictRoutes(new Triage(workspace, settings.author())).addTo(config.routes);
        new FilingRoutes(new Filing(workspace, settings.access()), settings.author()).addTo(config.routes);
        new ExportRoutes(workspace, new Exporter(settings.secrets())).addTo(config.routes);
        new RunRoutes(workspace, settings).addTo(config.routes);
        new GraphRoutes(graph).addTo(config.routes);
        new MapRoutes(graph).addTo(config.routes);
    }

    /** The address to open, with its token. */
    public URI address() {
        String host = settings.host().matches("0\\.0\\.0\\.0|::") ? "127.0.0.1" : settings.host();
        String bracketed = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
        return URI.create("http://" + bracketed + ":" + server.port() + "/?token=" + guard.token());
    }

    /** Whether only this machine can reach it. */
    public boolean isPrivate() {
        return guard.isLoopback();
    }

    @Override
    public void close() {
        server.stop();
        graph.close();
    }
}
