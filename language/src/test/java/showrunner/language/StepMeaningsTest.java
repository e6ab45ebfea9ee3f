package showrunner.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class StepMeaningsTest {
    private static final MiniLmEmbedder EMBEDDER = new MiniLmEmbedder();
    private static final StepMeanings MEANINGS = new StepMeanings(new StepParser(EMBEDDER));

    @ParameterizedTest
    @CsvFileSource(resources = "step-pairs.tsv", delimiter = '\t', quoteCharacter = '~')
    void judgesAPairTheSameEitherWayRound(String label, String first, String second) {
        List<float[]> vectors = EMBEDDER.embed(List.of(first, second));
        double cosine = Embedder.cosine(vectors.get(0), vectors.get(1));

        assertThat(MEANINGS.same(MEANINGS.of(first), MEANINGS.of(second), cosine))
                .isEqualTo(label.equals("same"));
        assertThat(MEANINGS.same(MEANINGS.of(second), MEANINGS.of(first), cosine))
                .isEqualTo(label.equals("same"));
    }

    @ParameterizedTest
    @CsvSource({"Enable sync, Disable sync", "Send a photo, Receive a photo", "The note is shown, The note is hidden"})
    void oppositesStayApartHoweverCloseTheirVectors(String first, String second) {
        assertThat(MEANINGS.opposed(MEANINGS.of(first), MEANINGS.of(second))).isTrue();
        assertThat(MEANINGS.same(MEANINGS.of(first), MEANINGS.of(second), 0.99)).isFalse();
    }

    @Test
    void theCosineDecidesWhetherACircumstanceMatters() {
        StepMeaning plain = MEANINGS.of("Send a message");
        StepMeaning fuller = MEANINGS.of("Send a message to a contact");

        assertThat(MEANINGS.same(plain, fuller, 0.85)).isTrue();
        assertThat(MEANINGS.same(plain, fuller, 0.75)).isFalse();
    }
}
