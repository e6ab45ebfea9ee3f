package showrunner.graph.build;

import java.util.function.Supplier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import showrunner.graph.GraphStats;
import showrunner.graph.index.Embeddings;
import showrunner.graph.index.SearchIndex;
import showrunner.graph.store.Header;
import showrunner.graph.store.Store;
import showrunner.graph.story.AppName;
import showrunner.graph.story.Language;
import showrunner.scenarios.Report;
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
    public BuildSummary build(List<IssueSource> sources, @Nullable ModelReader model, BuildListener listener) {
        return BuildLock.holding(folder, listener, () -> {
            Header.read(store).requireEmbedder(embeddings.name());
            Map<String, Intake.Version> known = Intake.versions(store);
            int read = 0;
            List<Skipped> skipped = new ArrayList<>();
            for (IssueSource source : sources) {
                var intake = new Intake(store, known, source, listener);
                intake.run();
                read += intake.read();
                skipped.addAll(intake.skipped());
            }
            List<Reading> readings = readBacklog(model, listener);
            listener.progress("Indexing", 0);
            index.catchUp();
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
                    GraphStats.of(store));
        });
    }

    private List<Reading> readBacklog(@Nullable ModelReader model, BuildListener listener) {
        listener.progress("Taking reports apart", 0);
        var backlog = new Backlog(store, model != null);
        List<Reading> readings = model == null ? backlog.read() : model.complete(backlog.read(), listener);
        if (!readings.isEmpty()) {
            String known = Header.read(store).app();
            write(readings, known.isEmpty() ? backlog.appName() : new AppName(known), listener);
        }
        return readings;
    }

/** Joining clusters takes one thread, so meanwhile the server writes the batch before and the next is prepared. */
private void write(List<Reading> readings, AppName app, BuildListener listener) {
 var weaver = new Weaver(store, language, embeddings, app);
 List<List<Reading>> batches = Batches.of(readings);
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
 store.write(graph -> graph.run("name-steps"));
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
    public void add(Map<Entry, Report> reports) {
        var weaver = new Weaver(
                store, language, embeddings, new AppName(Header.read(store).app()));
        Change change = weaver.weave(reports.entrySet().stream()
                .map(each -> new Reading(each.getKey(), each.getValue()))
                .toList());
        List<Map<String, Object>> entries =
                reports.keySet().stream().map(Entry::properties).toList();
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
