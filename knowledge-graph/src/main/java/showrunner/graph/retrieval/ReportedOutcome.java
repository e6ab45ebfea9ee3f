package showrunner.graph.retrieval;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import showrunner.graph.index.Embedding;
import showrunner.graph.store.Queries;
import showrunner.graph.story.Language;
import showrunner.graph.story.Stories;
import showrunner.graph.story.Story;

/**
 * An oracle or a failure, as one report tells it.
 *
 * @param step the id of the step that it follows
 * @param position of that step in the story
 * @param rejections how many findings that rested on it a reviewer rejected
 */
record ReportedOutcome(
        String id,
        boolean failure,
        String text,
        Embedding embedding,
        String step,
        int position,
        Story story,
        boolean muted,
        int rejections) {

    /** The newest outcomes of each step. */
    static List<ReportedOutcome> after(Queries graph, Stories stories, Collection<String> steps, int limitOfEach) {
        return graph.run("outcomes", Map.of("steps", List.copyOf(steps), "limit", limitOfEach)).stream()
                .map(row -> new ReportedOutcome(
                        row.text("id"),
                        row.flag("failure"),
                        row.text("text"),
                        new Embedding(row.bytes("vector")),
                        row.text("step"),
                        row.count("position"),
                        stories.of(row),
                        row.flag("muted"),
                        row.count("rejections")))
                .toList();
    }

    /** What it is worth wherever it is retrieved. Each rejection halves it. */
    double worth(Language language, long newest) {
        return story.freshness(newest) * Math.pow(0.5, rejections) * (language.isVague(text) ? 0.5 : 1);
    }

    /** How much it is about a text, from 0.5 to 1. */
    double bearingOn(Embedding text) {
        return 0.5 + Math.max(0, Math.min(0.5, embedding.cosine(text)));
    }

    static long newest(List<ReportedOutcome> outcomes) {
        return outcomes.stream()
                .mapToLong(outcome -> outcome.story().time())
                .max()
                .orElse(0);
    }
}
