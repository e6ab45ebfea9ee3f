package showrunner.graph;

import java.util.List;
import showrunner.language.Embedder;

/** Counts letters. It starts at once, for tests in which meaning does not matter. */
public final class LetterEmbedder implements Embedder {
    @Override
    public String name() {
        return "letters";
    }

    private int dimensions() {
        return 64;
    }

    @Override
    public List<float[]> embed(List<String> texts) {
        return texts.stream().map(this::vector).toList();
    }

    private float[] vector(String text) {
        float[] vector = new float[dimensions()];
        (text + " ").chars().forEach(letter -> vector[letter % vector.length]++);
        float length = (float) Math.sqrt(Embedder.cosine(vector, vector));
        for (int i = 0; i < vector.length; i++) {
            vector[i] /= length;
        }
        return vector;
    }
}
