package showrunner.graph.index;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import showrunner.language.Embedder;
import showrunner.text.Excerpt;

/** Embeds texts as the graph does: each distinct one once, and only its beginning, which carries its subject. */
public final class Embeddings {
    private static final int LONGEST = 120;

    private final Embedder embedder;
    private final Recent<String, Embedding> recent = new Recent<>(2_000);

    public Embeddings(Embedder embedder) {
        this.embedder = embedder;
    }

    public String name() {
        return embedder.name();
    }

    /** For a query; the latest are remembered. */
    public Embedding of(String text) {
        return recent.get(
                text, missing -> Objects.requireNonNull(of(List.of(missing)).get(missing)));
    }

    public Map<String, Embedding> of(Collection<String> texts) {
        List<String> distinct =
                texts.stream().map(Embeddings::beginning).distinct().toList();
        List<float[]> vectors = distinct.isEmpty() ? List.of() : embedder.embed(distinct);
        Map<String, Embedding> byBeginning = new HashMap<>();
        for (int i = 0; i < distinct.size(); i++) {
            byBeginning.put(distinct.get(i), Embedding.of(vectors.get(i)));
        }
        Map<String, Embedding> byText = new HashMap<>();
        texts.forEach(text -> byText.put(text, byBeginning.get(beginning(text))));
        return byText;
    }

    private static String beginning(String text) {
        return text.isBlank() ? "-" : Excerpt.ofLength(text, LONGEST);
    }
}
