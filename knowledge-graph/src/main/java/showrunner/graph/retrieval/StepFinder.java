package showrunner.graph.retrieval;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.graph.index.Embedding;
import showrunner.graph.index.Embeddings;
import showrunner.graph.index.EntryKind;
import showrunner.graph.index.Hit;
import showrunner.graph.index.Recent;
import showrunner.graph.index.SearchIndex;
import showrunner.graph.story.AppName;
import showrunner.graph.story.Language;
import showrunner.language.StepAction;
import showrunner.language.StepMeaning;

/** Finds the entry points of a walk: the steps that fit a text. */
final class StepFinder {
    private static final int FROM_EACH_SEARCH = 20;

    /** Parsing costs more than a cosine, so only the best are asked whether they mean the same. */
    private static final int JUDGED = 8;

    private static final double SAME = 0.95;
    private static final double BY_ITS_END = 0.8;

    private final SearchIndex index;
    private final Embeddings embeddings;
    private final Language language;
    private final Supplier<AppName> app;
    private final Recent<String, StepMeaning> meanings = new Recent<>(5_000);

    private record Candidate(Hit hit, double cosine, double fit) {}

    StepFinder(SearchIndex index, Embeddings embeddings, Language language, Supplier<AppName> app) {
        this.index = index;
        this.embeddings = embeddings;
        this.language = language;
        this.app = app;
    }

    /** Best first. */
    List<StepMatch> find(String step, double leastFit, int limit) {
        if (step.isBlank() || limit <= 0) {
            return List.of();
        }
        String text = app.get().generalise(step.strip());
        Embedding wanted = embeddings.of(text);
        List<Candidate> candidates =
                index.byBoth(EntryKind.STEPS, text, wanted, Math.max(limit, FROM_EACH_SEARCH)).stream()
                        .map(hit -> candidate(text, wanted, hit))
                        .sorted(Comparator.comparingDouble(Candidate::fit).reversed())
                        .toList();
        // A common step has so many wordings that its first may resemble this one neither in words nor by its vector.
        Optional<StepMatch> exact =
                index.byKey(meanings.get(text, language.meanings()::of).key()).map(hit -> new StepMatch(hit.id(), 1));
        Stream<StepMatch> close = IntStream.range(0, candidates.size())
                .mapToObj(rank -> {
                    Candidate candidate = candidates.get(rank);
                    return new StepMatch(
                            candidate.hit().id(), rank < JUDGED ? judged(text, candidate) : 0.9 * candidate.fit());
                })
                .filter(match -> match.fit() >= leastFit
                        && exact.map(StepMatch::id).filter(match.id()::equals).isEmpty());
        return Stream.concat(exact.stream(), close)
                .sorted(Comparator.comparingDouble(StepMatch::fit).reversed().thenComparing(StepMatch::id))
                .limit(limit)
                .toList();
    }

    /** The steps of several actions, such as "Library > Favorites", whose last is this one. */
    List<StepMatch> endingIn(String action) {
        List<String> wanted = language.subject(action).terms();
        return index.byWords(EntryKind.STEPS, action, JUDGED).stream()
                .filter(hit -> {
                    List<StepAction> clauses = language.parser().parse(hit.text());
                    return clauses.size() > 1
                            && !wanted.isEmpty()
                            && language.subject(clauses.get(clauses.size() - 1).text())
                                    .terms()
                                    .equals(wanted);
                })
                .map(hit -> new StepMatch(hit.id(), BY_ITS_END))
                .toList();
    }

    private Candidate candidate(String text, Embedding wanted, Hit hit) {
        double cosine = Math.max(0, Math.min(1, wanted.cosine(hit.embedding())));
        boolean wordless = language.subject(text).terms().isEmpty();
        double fit = 0.6 * cosine + 0.33 * (wordless ? cosine : language.overlap(text, hit.text()));
        return new Candidate(hit, cosine, language.opposed(text, hit.text()) ? fit / 2 : fit);
    }

    private double judged(String text, Candidate candidate) {
        StepMeaning wanted = meanings.get(text, language.meanings()::of);
        StepMeaning found = meanings.get(candidate.hit().text(), language.meanings()::of);
        if (language.meanings().same(wanted, found, candidate.cosine())) {
            return SAME + 0.04 * candidate.cosine();
        }
        return wanted.group().equals(found.group()) ? candidate.fit() : 0.9 * candidate.fit();
    }
}
