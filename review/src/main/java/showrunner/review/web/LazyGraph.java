package showrunner.review.web;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import showrunner.graph.GraphException;
import showrunner.graph.KnowledgeGraph;
import showrunner.reports.Workspace;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.verdict.Ledger;
import showrunner.review.Teaching;

/** The graph, started only when a page asks for it, and told of new verdicts before it answers. */
final class LazyGraph implements AutoCloseable {
    private final Workspace workspace;
    private final Supplier<Optional<KnowledgeGraph>> opener;
    private volatile @Nullable KnowledgeGraph graph;
    private volatile boolean closed;
    private @Nullable Ledger taught;

    LazyGraph(Workspace workspace, Supplier<Optional<KnowledgeGraph>> opener) {
        this.workspace = workspace;
        this.opener = opener;
    }

    synchronized <T> T ask(Function<KnowledgeGraph, T> question) {
        KnowledgeGraph open = graph;
        if (open == null) {
            open = opener.get()
                    .orElseThrow(() -> new BadRequestException("There is no graph yet. Build one with `showrunner kg "
                            + "build SOURCE`, or map the app with `showrunner explore`."));
            graph = open;
            if (closed) {
                drop();
                throw new BadRequestException("The review page has been closed.");
            }
        }
        try {
            Ledger ledger = workspace.verdicts().ledger();
            if (!ledger.equals(taught)) {
                Teaching.apply(workspace, open);
                taught = ledger;
            }
            return question.apply(open);
        } catch (GraphException e) {
            // Its server may have died; the next question starts another.
            drop();
            throw e;
        }
    }

    /** Does not wait for a question, which may itself be waiting for the server to start. */
    @Override
    public void close() {
        closed = true;
        drop();
    }

    private void drop() {
        KnowledgeGraph open = graph;
        graph = null;
        if (open != null) {
            open.close();
        }
    }
}
