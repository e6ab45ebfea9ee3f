package showrunner.agents.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void theDigestThatFindingsAreNamedByNeverChanges() {
        assertThat(Words.digest(List.of("crash", "Café"))).isEqualTo("1dd7671e8b66");
    }

    @Test
    void onlyTheQuotationsThemselvesAreLeftOutOfASentence() {
        assertThat(Words.unquoted("Type \"a\" into the last field")).isEqualTo("type into the last field");
    }
}
