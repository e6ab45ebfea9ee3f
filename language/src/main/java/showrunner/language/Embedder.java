package showrunner.language;

import java.util.List;

/** Turns texts into vectors that lie close when the texts mean much the same. Implementations are thread-safe. */
public interface Embedder {

    /** Names the model. Vectors made under different names cannot be compared. */
    String name();

    /** One vector of length 1 for each text, in the same order. */
    List<float[]> embed(List<String> texts);

    /** The cosine of two vectors of length 1. */
    static double cosine(float[] first, float[] second) {
        float sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += first[i] * second[i];
        }
        return sum;
    }
}
