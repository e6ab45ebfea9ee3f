package showrunner.graph.retrieval;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import showrunner.graph.SimilarIssue;
import showrunner.graph.index.Embedding;
import showrunner.graph.index.Embeddings;
import showrunner.graph.index.EntryKind;
import showrunner.graph.index.Hit;
import showrunner.graph.index.SearchIndex;
import showrunner.graph.store.Queries;
import showrunner.graph.store.Row;
import showrunner.graph.story.Language;

/** Finds the issues that describe what a text describes. */
final class IssueFinder {
    private static final int FROM_EACH_SEARCH = 30;
    private static final int JUDGED = 12;
    private static final double LEAST_SCORE = 0.55;

    private final Queries graph;
    private final SearchIndex index;
    private final Embeddings embeddings;
    private final Language language;

    IssueFinder(Queries graph, SearchIndex index, Embeddings embeddings, Language language) {
        this.graph = graph;
        this.index = index;
        this.embeddings = embeddings;
        this.language = language;
    }

    /** The text's first line stands for its meaning, as a title does. */
    List<Hit> rank(String text, Ranking ranking, int limit) {
        if (ranking == Ranking.WORDS) {
            return index.byWords(EntryKind.REPORTS, text, limit);
        }
        Embedding meaning = embeddings.of(headline(text));
        if (ranking == Ranking.MEANING) {
            return index.byMeaning(EntryKind.REPORTS, meaning, limit);
        }
        List<Hit> hits = index.byBoth(EntryKind.REPORTS, text, meaning, Math.max(limit, FROM_EACH_SEARCH));
        double best = hits.stream()
                .mapToDouble(Hit::bm25)
                .filter(score -> score > 0)
                .max()
                .orElse(1);
        return hits.stream()
                .sorted(Comparator.comparingDouble((Hit hit) -> hit.bm25() / best + meaning.cosine(hit.embedding()))
                        .reversed())
                .limit(limit)
                .toList();
    }

    /** The ranking picks the candidates; their scores owe nothing to the rest of the graph. */
    List<SimilarIssue> similar(String text, int limit) {
        if (text.isBlank() || limit <= 0) {
            return List.of();
        }
        Map<String, Hit> hits = rank(text, Ranking.HYBRID, Math.max(limit, JUDGED)).stream()
                .collect(Collectors.toMap(Hit::id, hit -> hit));
        return graph.run("issues", Map.of("sources", List.copyOf(hits.keySet()))).stream()
                .map(row -> new SimilarIssue(
                        row.text("source"),
                        row.text("title"),
                        row.text("url"),
                        row.flag("closed"),
                        score(text, row, Objects.requireNonNull(hits.get(row.text("source"))))))
                .filter(issue -> issue.score() >= LEAST_SCORE)
                .sorted(Comparator.comparingDouble(SimilarIssue::score)
                        .reversed()
                        .thenComparing(SimilarIssue::source))
                .limit(limit)
                .toList();
    }

    private double score(String text, Row issue, Hit hit) {
        String headline = headline(text);
        List<String> told = new ArrayList<>(issue.texts("symptoms"));
        told.add(issue.text("title"));
        told.addAll(issue.text("story").lines().toList());
        double meaning = Math.max(0, embeddings.of(headline).cosine(hit.embedding()));
        double titleSaid =
                language.cover(issue.text("title"), language.terms(text.lines().toList()));
        double headlineSaid = language.cover(headline, language.terms(told));
        double score = 0.55 * meaning + 0.25 * titleSaid + 0.2 * headlineSaid;
        return Math.min(1, language.opposed(headline, issue.text("title")) ? 0.8 * score : score);
    }

    private static String headline(String text) {
        return text.strip().lines().findFirst().orElse("");
    }
}
