package showrunner.graph.retrieval;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import showrunner.graph.Hint;
import showrunner.graph.OracleQuery;
import showrunner.graph.Oracles;
import showrunner.graph.index.Embedding;
import showrunner.graph.index.Embeddings;
import showrunner.graph.store.Queries;
import showrunner.graph.story.Language;
import showrunner.graph.story.Stories;
import showrunner.language.StepAction;

/** Finds what reports say should follow an action, and what they say went wrong after it. */
final class OracleFinder {
    private static final double LEAST_FIT = 0.6;
    private static final int ENTRIES = 6;
    private static final int OUTCOMES_OF_A_STEP = 40;
    private static final double LEAST_PROGRESS = 0.6;
    private static final double LEAST_PROGRESS_FOR_A_SYMPTOM = 0.3;
    private static final double LEAST_SCORE = 0.15;

    private final Queries graph;
    private final Stories stories;
    private final StepFinder steps;
    private final Embeddings embeddings;
    private final Language language;

    OracleFinder(Queries graph, Stories stories, StepFinder steps, Embeddings embeddings, Language language) {
        this.graph = graph;
        this.stories = stories;
        this.steps = steps;
        this.embeddings = embeddings;
        this.language = language;
    }

    Oracles find(OracleQuery query) {
        Map<String, Double> fits = entries(query);
        if (fits.isEmpty()) {
            return Oracles.NONE;
        }
        List<ReportedOutcome> outcomes =
                ReportedOutcome.after(graph, stories, fits.keySet(), OUTCOMES_OF_A_STEP).stream()
                        .filter(outcome -> !outcome.muted())
                        .toList();
        var situation = new RunState(language, query);
        Embedding subject = embeddings.of((query.step().isBlank() ? query.action() : query.step()).strip());
        long newest = ReportedOutcome.newest(outcomes);
        List<Ranked> expected = new ArrayList<>();
        List<Ranked> symptoms = new ArrayList<>();
        List<Ranked> ideas = new ArrayList<>();
        for (ReportedOutcome outcome : outcomes) {
            double progress = situation.progress(outcome);
            var ranked = new Ranked(
                    outcome,
                    fits.getOrDefault(outcome.step(), 0.0)
                            * outcome.worth(language, newest)
                            * outcome.bearingOn(subject)
                            * situation.fitToScreen(outcome)
                            * (0.6 + 0.4 * progress));
            if (outcome.failure()) {
                if (progress >= LEAST_PROGRESS_FOR_A_SYMPTOM) {
                    symptoms.add(ranked);
                }
            } else if (progress >= LEAST_PROGRESS && situation.meetsPreconditions(outcome)) {
                expected.add(ranked);
            } else {
                ideas.add(ranked);
            }
        }
        Set<String> met = expected.stream().map(ranked -> ranked.outcome().id()).collect(Collectors.toSet());
        ideas.removeIf(idea -> met.contains(idea.outcome().id()));
        int limit = query.limit();
        return new Oracles(
                hints(expected, outcomes, limit), hints(symptoms, outcomes, limit), hints(ideas, outcomes, limit));
    }

    /** The step as a whole, its last clause, which has the result, and the action that was really taken. */
    private Map<String, Double> entries(OracleQuery query) {
        Set<String> texts = new LinkedHashSet<>(List.of(query.step(), query.action()));
        List<StepAction> clauses = language.parser().parse(query.step());
        if (clauses.size() > 1) {
            texts.add(clauses.get(clauses.size() - 1).text());
        }
        Map<String, Double> fits = new TreeMap<>();
        for (String text : texts) {
            steps.find(text, LEAST_FIT, ENTRIES).forEach(match -> fits.merge(match.id(), match.fit(), Math::max));
        }
        if (!query.action().isBlank()) {
            steps.endingIn(query.action()).forEach(match -> fits.merge(match.id(), match.fit(), Math::max));
        }
        return fits;
    }

    private static List<Hint> hints(List<Ranked> ranked, List<ReportedOutcome> all, int limit) {
        return Ranked.distinct(ranked, limit).stream()
                .filter(best -> best.score() >= LEAST_SCORE)
                .map(best -> new Hint(
                        best.outcome().id(),
                        best.outcome().text(),
                        best.sources(all),
                        RunState.background(best.outcome()),
                        best.score()))
                .toList();
    }
}
