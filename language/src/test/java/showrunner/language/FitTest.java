package showrunner.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitTest {
    private final TextSimilarity similarity = new TextSimilarity(new MiniLmEmbedder());

    @ParameterizedTest
    @CsvSource({
        "log out, LOG OUT, SAME",
        "1.5x, 15x, NONE",
        "create a note, New note, EQUIVALENT",
        "Preferences, Settings, EQUIVALENT",
        "Default values, 4. Default values, EQUIVALENT",
        "add guest, Add guest to party, MORE",
        "number of minutes, Minutes, FEWER",
        "note, Add note, NONE",
        "name, First name, NONE",
        "edit list, Edit item, NONE",
        "Delete, Clear, NONE"
    })
    void aLabelFitsByItsWordsAlone(String wanted, String label, Fit fit) {
        assertThat(similarity.fit(wanted, label)).isEqualTo(fit);
    }
}
