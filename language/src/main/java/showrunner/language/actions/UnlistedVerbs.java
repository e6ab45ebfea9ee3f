package showrunner.language.actions;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import showrunner.language.Embedder;
import showrunner.language.syntax.Phrase;
import showrunner.language.syntax.Predication;
import showrunner.language.syntax.VerbKind;
import showrunner.language.syntax.Verbs;

/** Classes a verb that no list has by its likeness to the listed ones. Thread-safe. */
final class UnlistedVerbs {
    private static final List<VerbKind> KINDS = List.of(
            VerbKind.COMMAND,
            VerbKind.TOUCH,
            VerbKind.TYPE,
            VerbKind.SCROLL,
            VerbKind.SWIPE,
            VerbKind.ROTATE,
            VerbKind.OBSERVE);
    private static final int EXAMPLES_A_KIND = 8;
    /** Most unlisted verbs are some control's label, so another reading must be at least this alike. */
    private static final double COMMAND_LIKENESS = 0.5;

    private static final double CLOSE = 0.05;
    private static final int MOST_KEPT = 10_000;

    private final Embedder embedder;
    private final Verbs verbs;
    private final Map<String, float[]> vectors = new ConcurrentHashMap<>();

    UnlistedVerbs(Embedder embedder, Verbs verbs) {
        this.embedder = embedder;
        this.verbs = verbs;
    }

    /** The likeliest kind, and the next if it is nearly as likely. What follows the verb may rule kinds out. */
    List<VerbKind> kinds(Predication said) {
        Phrase object = said.object();
        Set<String> ways = Set.of("up", "down", "left", "right");
        List<VerbKind> possible = KINDS;
        if (object.isQuote(0) && (object.has("into") || object.has("field") || object.has("box"))) {
            return List.of(VerbKind.TYPE);
        } else if (object.has(Set.of("landscape", "portrait", "sideways"))) {
            return List.of(VerbKind.ROTATE);
        } else if (ways.contains(object.lastWord())
                || (ways.contains(object.word(0))
                        && !object.word(1).equals("the")
                        && !object.word(1).equals("a")
                        && !object.isQuote(1))) {
            possible = List.of(VerbKind.SCROLL, VerbKind.SWIPE);
        } else if (Set.of("button", "icon").contains(object.lastWord())) {
            return List.of(VerbKind.TOUCH);
        }
        Map<VerbKind, Double> likeness = new EnumMap<>(VerbKind.class);
        possible.forEach(kind -> likeness.put(kind, likeness(said.lemma(), kind)));
        double best = Collections.max(likeness.values());
        Function<VerbKind, Double> score = kind -> likeness.getOrDefault(kind, 0.0);
        return possible.stream()
                .filter(kind -> score.apply(kind) >= best - CLOSE)
                .sorted(Comparator.comparing(score).reversed())
                .limit(2)
                .toList();
    }

    private double likeness(String word, VerbKind kind) {
        if (kind == VerbKind.COMMAND) {
            return COMMAND_LIKENESS;
        }
        return verbs.lemmas(kind).stream()
                .limit(EXAMPLES_A_KIND)
                .mapToDouble(example -> Embedder.cosine(vector(word), vector(example)))
                .max()
                .orElse(0);
    }

    private float[] vector(String word) {
        if (vectors.size() > MOST_KEPT) {
            vectors.clear();
        }
        return vectors.computeIfAbsent(word, key -> embedder.embed(List.of(key)).get(0));
    }
}
