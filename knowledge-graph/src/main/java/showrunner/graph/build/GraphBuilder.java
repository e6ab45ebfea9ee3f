package showrunner.graph.build;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import showrunner.graph.GraphStats;
import showrunner.graph.index.Embeddings;
import showrunner.graph.index.SearchIndex;
import showrunner.graph.index.StoredClusters;
import showrunner.graph.map.AppMap;
import showrunner.graph.store.FileTurn;
import showrunner.graph.store.Header;
import showrunner.graph.store.Store;
import showrunner.graph.story.AppName;
import showrunner.graph.story.Language;
import showrunner.scenarios.Report;
import showrunner.scenarios.ReportReader;
import showrunner.trackers.IssueSource;
import showrunner.trackers.Skipped;

/** Adds reports to the graph. */
public final class GraphBuilder {
    private final Store store;
    private final SearchIndex index;
    private final Language language;
    private final Embeddings embeddings;
    private final Path folder;

    public GraphBuilder(Store store, SearchIndex index, Language language, Embeddings embeddings, Path folder) {
        this.store = store;
        this.index = index;
        this.language = language;
        this.embeddings = embeddings;
        this.folder = folder;
    }

    /** @param model for the reports that the rules cannot read, or null */
    public BuildSummary build(
            List<IssueSource> sources, @Nullable ModelReader model, AppMap map, BuildListener listener) {
        store.start();
        Runnable waiting = () -> listener.note("Another build of this graph is running; waiting for it.");
        return new FileTurn(folder.resolve("build.lock")).take(waiting, () -> {
            loadRules();
            index.load();
            Header header = Header.read(store);
            header.requireEmbedder(embeddings.name());
            // A plan that is made before the schema exists would be thrown away. A failure here shows again in the real
            // query.
            CompletableFuture<?> planning = meanwhile(() -> {
                if (header.revision() > 0) {
                    Plans.makeAhead(store);
                }
                return true;
            });
            int read = 0;
            List<Skipped> skipped = new ArrayList<>();
            for (IssueSource source : sources) {
                var intake = new Intake(store, source, listener);
                intake.run();
                read += intake.read();
                skipped.addAll(intake.skipped());
            }
            List<Reading> readings = readBacklog(model, listener);
            await(planning);
            listener.progress("Indexing", 0);
            CompletableFuture<?> naming = meanwhile(() -> {
                if (!readings.isEmpty()) {
                    store.write(graph -> graph.run("name-steps"));
                }
                return true;
            });
            index.catchUp();
            await(naming);
            listener.progress("Indexing", 1);
            if (model != null) {
                model.throwIfCutShort();
            }
            return new BuildSummary(
                    read,
                    readings.size(),
                    count(readings, reading -> reading.cases().isEmpty()),
                    count(
                            readings,
                            reading -> reading.isWish() && !reading.cases().isEmpty()),
                    count(readings, reading -> reading.report().unread()),
                    skipped,
                    GraphStats.of(store, map.read()));
        });
    }

    /** Fills a new store with the reports that an earlier one held. It goes on where it was cut short. */
    public void restore(List<Map<String, Object>> reports) {
        for (List<Map<String, Object>> batch : Lists.partition(reports, Intake.BATCH)) {
            List<Object> sources = batch.stream()
                    .map(report -> report.getOrDefault("source", ""))
                    .toList();
            if (store.run("report-versions", Map.of("sources", sources)).size() < batch.size()) {
                store.addReports(batch);
            }
        }
        readBacklog(null, BuildListener.SILENT);
        store.write(graph -> graph.run("name-steps"));
    }

    /** Word lists and patterns take a second to load, and the server is still starting. */
    private void loadRules() {
        ReportReader.plain()
                .read("", "Steps:\n1. Open the settings\n\nExpected: they are shown")
                .steps()
                .forEach(step -> language.meanings().of(step.text()));
    }

    private List<Reading> readBacklog(@Nullable ModelReader model, BuildListener listener) {
        listener.progress("Taking reports apart", 0);
        var backlog = new Backlog(store, model != null);
        if (backlog.isEmpty()) {
            return List.of();
        }
        String known = Header.read(store).app();
        AppName app = known.isEmpty() ? backlog.appName() : new AppName(known);
        List<Reading> byRules = backlog.read(new GuideReader(language));
        List<Reading> readings = model == null ? byRules : model.complete(byRules, listener);
        try (StoredClusters stored = index.clusters()) {
            write(readings, new Weaver(stored, language, embeddings, app), listener);
        }
        return readings;
    }

    /** Joining clusters takes one thread, so meanwhile the server writes the batch before and the next is prepared. */
    private void write(List<Reading> readings, Weaver weaver, BuildListener listener) {
        List<List<Reading>> batches = Lists.partition(readings, Intake.BATCH);
        CompletableFuture<Weaver.Batch> preparing = meanwhile(() -> weaver.prepare(batches.get(0)));
        CompletableFuture<?> writing = CompletableFuture.completedFuture(true);
        for (int i = 0; i < batches.size(); i++) {
            listener.progress("Clustering", (double) i / batches.size());
            Weaver.Batch batch = weaver.embedWordings(await(preparing));
            List<Reading> next = i + 1 < batches.size() ? batches.get(i + 1) : List.of();
            preparing = meanwhile(() -> weaver.prepare(next));
            Change change = weaver.join(batch);
            await(writing);
            writing = meanwhile(() -> {
                store.write(change::apply);
                return true;
            });
        }
        await(writing);
        listener.progress("Clustering", 1);
    }

    private static <T> CompletableFuture<T> meanwhile(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task).start());
    }

    private static <T> T await(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Adds reports that are already taken apart, in one transaction. It does not wait for a running build. */
    public void add(Map<StoredReport, Report> reports) {
        var app = new AppName(Header.read(store).app());
        Change change;
        try (StoredClusters stored = index.clusters()) {
            change = new Weaver(stored, language, embeddings, app)
                    .weave(reports.entrySet().stream()
                            .map(each -> new Reading(each.getKey(), each.getValue()))
                            .toList());
        }
        List<Map<String, Object>> entries =
                reports.keySet().stream().map(StoredReport::properties).toList();
        store.write(graph -> {
            graph.run("store-reports", Map.of("reports", entries));
            change.apply(graph);
        });
        index.catchUp();
    }

    private static int count(List<Reading> readings, Predicate<Reading> test) {
        return (int) readings.stream().filter(test).count();
    }
}
