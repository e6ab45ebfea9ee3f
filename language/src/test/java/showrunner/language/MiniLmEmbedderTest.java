package showrunner.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import showrunner.language.embedding.MiniLm;

class MiniLmEmbedderTest {
    @Test
    void textsOfOneMeaningLieCloserThanOthers() {
        try (MiniLmEmbedder embedder = new MiniLmEmbedder()) {
            List<float[]> vectors =
                    embedder.embed(List.of("Delete the photo", "The weather is cold today", "Remove the picture"));

            assertThat(vectors.get(0)).hasSize(MiniLm.DIMENSIONS);
            assertThat(Embedder.cosine(vectors.get(0), vectors.get(0))).isCloseTo(1, within(1e-4));
            assertThat(Embedder.cosine(vectors.get(0), vectors.get(2))).isGreaterThan(0.7);
            assertThat(Embedder.cosine(vectors.get(0), vectors.get(1))).isLessThan(0.2);
        }
    }

    @Test
    void aTextInABatchGetsNearlyTheVectorItGetsAlone() {
        List<String> texts = new ArrayList<>(List.of("", "日本語 🙂", "word ".repeat(5000), "Open the menu"));
        IntStream.range(0, 60).forEach(i -> texts.add("Tap row " + i + " again".repeat(i % 7)));
        try (MiniLmEmbedder embedder = new MiniLmEmbedder()) {
            List<float[]> together = embedder.embed(texts);

            for (int i = 0; i < texts.size(); i += 3) {
                float[] alone = embedder.embed(List.of(texts.get(i))).get(0);
                assertThat(Embedder.cosine(alone, together.get(i))).isGreaterThan(0.97);
            }
        }
    }
}
