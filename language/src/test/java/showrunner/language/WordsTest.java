package showrunner.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void onlyTheQuotationsThemselvesAreLeftOutOfASentence() {
        assertThat(Words.unquoted("Type \"a\" into the last field")).isEqualTo("type into the last field");
    }
}
