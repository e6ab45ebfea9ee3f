package showrunner.cli.review;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import showrunner.cli.CommonOptions;
import showrunner.cli.config.Setting;
import showrunner.cli.graph.GraphOptions;
import showrunner.language.Embedder;
import showrunner.language.MiniLmEmbedder;
import showrunner.reports.Workspace;
import showrunner.review.web.ReviewServer;
import showrunner.review.web.ReviewSettings;
import showrunner.trackers.BadSourceException;
import showrunner.trackers.TrackerAccess;

/** Triage in a browser. */
@Command(name = "review", description = "Review findings, runs, the graph and the app map in a browser.")
public final class ReviewCommand implements Runnable {
    @Option(names = "--port", paramLabel = "N", description = "Default: any that is free.")
    private int port;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "Default: 127.0.0.1, for this machine alone.")
    private String host = "127.0.0.1";

    @Option(names = "--no-open", description = "Only print the address.")
    private boolean noOpen;

    @Mixin
    private final AuthorOption author = new AuthorOption();

    @Mixin
    private final GraphOptions graphOptions = new GraphOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    /** Serves until the process is stopped or the thread interrupted. */
    @Override
    public void run() {
        Workspace workspace = common.workspace();
        try (var embedder = new MiniLmEmbedder();
                ReviewServer server = ReviewServer.start(workspace, settings(embedder))) {
            workspace.problems().forEach(common::note);
            announce(server);
            Thread.currentThread().join();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private ReviewSettings settings(Embedder embedder) {
        return new ReviewSettings(
                host,
                port,
                author.name(),
                tracker(),
                TrackerAccess.of(common.terminal().environment()),
                Set.copyOf(common.configuration().list(Setting.SECRETS)),
                () -> graphOptions.available(common)
                        ? Optional.of(graphOptions.open(common, embedder))
                        : Optional.empty());
    }

    /** Reviewing needs no tracker, so one that cannot be used is only not offered. */
    private String tracker() {
        var configured = new ConfiguredTracker(common);
        try {
            Optional<String> objection = configured.objection();
            objection.ifPresent(common::note);
            return objection.isPresent() ? "" : configured.name().orElse("");
        } catch (BadSourceException e) {
            common.note("\"tracker:\" is left out. " + e.getMessage());
            return "";
        }
    }

    private void announce(ReviewServer server) {
        common.note("Reviewing " + common.workspaceFolder() + ". Ctrl-C stops.");
        if (!server.isPrivate()) {
            common.note("Other machines can reach this page, and its traffic is not encrypted.");
        }
        common.print(
                Map.of("url", server.address().toString()), server.address().toString());
        if (!noOpen && common.terminal().live() && !DesktopBrowser.open(server.address())) {
            common.note("No browser could be started. Open that address in one.");
        }
    }
}
