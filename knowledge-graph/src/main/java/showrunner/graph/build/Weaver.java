package showrunner.graph.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.graph.index.Embedding;
import showrunner.graph.index.Embeddings;
import showrunner.graph.index.StoredClusters;
import showrunner.graph.store.Ids;
import showrunner.graph.story.AppName;
import showrunner.graph.story.Language;
import showrunner.graph.story.PropertyJson;
import showrunner.graph.story.Story;
import showrunner.scenarios.Step;

/** Turns read reports into changes of the graph. It holds the clusters that it has met, so one serves a whole build. */
final class Weaver {
    private final Language language;
    private final Embeddings embeddings;
    private final AppName app;
    private final Clusters steps;
    private final Clusters oracles;
    private final Clusters failures;
    private final PropertyJson json = new PropertyJson();

    Weaver(StoredClusters stored, Language language, Embeddings embeddings, AppName app) {
        this.language = language;
        this.embeddings = embeddings;
        this.app = app;
        steps = new Clusters("Step", new SameStep(language, app), language, stored);
        oracles = new Clusters("Oracle", new SameStatement(language, app), language, stored);
        failures = new Clusters("Failure", new SameStatement(language, app), language, stored);
    }

    /** Reports on their way into the graph, with the vectors that have been made for them so far. */
    record Batch(List<Reading> readings, List<CaseDraft> drafts, Map<String, Embedding> vectors) {}

    Change weave(List<Reading> readings) {
        return join(embedWordings(prepare(readings)));
    }

    /** The work that does not depend on the clusters, so another thread may do it ahead. */
    Batch prepare(List<Reading> readings) {
        List<CaseDraft> drafts = readings.stream()
                .flatMap(reading ->
                        CaseDraft.of(reading, step -> language.parser().parse(app.generalise(step))).stream())
                .toList();
        List<String> titles =
                readings.stream().filter(Weaver::isIssue).map(Weaver::title).toList();
        return new Batch(readings, drafts, embeddings.of(titles));
    }

    Batch embedWordings(Batch batch) {
        Map<String, Embedding> vectors = new HashMap<>(batch.vectors());
        vectors.putAll(embeddings.of(toEmbed(batch.drafts()).stream()
                .filter(text -> !vectors.containsKey(text))
                .toList()));
        return new Batch(batch.readings(), batch.drafts(), vectors);
    }

    Change join(Batch batch) {
        Function<String, Embedding> vectors = text -> batch.vectors().computeIfAbsent(text, embeddings::of);
        var change = new Change(embeddings.name(), app);
        batch.readings().forEach(reading -> change.reports.add(report(reading, vectors)));
        batch.drafts().forEach(draft -> add(draft, vectors, change));
        Stream.of(steps, oracles, failures).forEach(kind -> change.clusters.addAll(kind.takeChanges()));
        return change;
    }

    private List<String> toEmbed(List<CaseDraft> drafts) {
        List<Step> all =
                drafts.stream().flatMap(draft -> draft.steps().stream()).toList();
        List<String> texts = new ArrayList<>();
        texts.addAll(steps.toEmbed(all.stream().map(Step::text).toList()));
        texts.addAll(oracles.toEmbed(
                all.stream().flatMap(step -> step.expectations().stream()).toList()));
        texts.addAll(failures.toEmbed(
                all.stream().flatMap(step -> step.failures().stream()).toList()));
        return texts;
    }

    private static boolean isIssue(Reading reading) {
        return reading.entry().kind().equals(StoredReport.ISSUE);
    }

    private static String title(Reading reading) {
        return reading.entry().title().isBlank()
                ? reading.report().summary()
                : reading.entry().title();
    }

    private static Map<String, Object> report(Reading reading, Function<String, Embedding> vectors) {
        // A page's tasks are found by what each is for, which its heading may not say.
        Stream<String> goals =
                reading.entry().isDocument() ? reading.cases().stream().map(each -> each.summary()) : Stream.empty();
        Stream<String> steps =
                reading.cases().stream().flatMap(each -> each.steps().stream()).map(Step::text);
        String told = Stream.concat(goals, steps).collect(Collectors.joining("\n"));
        return Map.of(
                "source", reading.entry().source(),
                "story", told.isEmpty() ? "" : title(reading) + "\n" + told,
                "symptoms", reading.report().actual(),
                "request", reading.report().request(),
                "unreadable", reading.report().unread(),
                "vector", isIssue(reading) ? vectors.apply(title(reading)).bytes() : new byte[0]);
    }

    private void add(CaseDraft draft, Function<String, Embedding> vectors, Change change) {
        List<String> ids = draft.steps().stream()
                .map(step -> steps.join(step.text(), vectors))
                .toList();
        Story story = draft.story(ids, language);
        change.scenarios.add(Map.of(
                "id",
                story.id(),
                "source",
                story.source(),
                "summary",
                story.summary(),
                "types",
                story.steps().stream().anyMatch(step -> !step.typed().isEmpty()),
                "story",
                json.write(story)));
        for (int position = 0; position < story.preconditions().size(); position++) {
            String text = story.preconditions().get(position);
            String id = "precondition-" + Ids.of(text.toLowerCase(Locale.ROOT));
            change.clusters.add(
                    Map.of("id", id, "label", "Precondition", "wordings", List.of(text), "keys", List.of()));
            change.link("REQUIRES", story, position, story.id(), id, text);
        }
        for (int position = 0; position < ids.size(); position++) {
            Step step = draft.steps().get(position);
            String id = ids.get(position);
            change.link("EXECUTES", story, position, story.id(), id, step.text());
            if (position > 0) {
                change.link("NEXT", story, position, ids.get(position - 1), id, step.text());
            }
            for (String oracle : step.expectations()) {
                change.link("LEADS_TO", story, position, id, oracles.join(oracle, vectors), oracle);
            }
            for (String failure : step.failures()) {
                change.link("FAILED_WITH", story, position, id, failures.join(failure, vectors), failure);
            }
        }
    }
}
