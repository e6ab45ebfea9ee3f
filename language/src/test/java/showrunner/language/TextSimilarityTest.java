package showrunner.language;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextSimilarityTest {
    private static final TextSimilarity SIMILARITY = new TextSimilarity(new MiniLmEmbedder());

    @ParameterizedTest
    @CsvSource({
        "save, SAVE",
        "Save button, Save",
        "three-dot menu, More options",
        "preferences, Settings",
        "wifi, Wi-Fi",
        "add podcast, btn_add_podcast",
        "note title, noteTitle",
        "subscription, Subscriptions",
        "log in, Sign in",
        "plus, +",
        "cafe, Café"
    })
    void otherSpellingsOfALabelScoreHigh(String wanted, String label) {
        assertThat(SIMILARITY.score(wanted, label)).isBetween(0.85, 1.0);
    }

    @ParameterizedTest
    @CsvSource({
        "import, Export",
        "Episode 3, Episode 4",
        "subscribe, Unsubscribe",
        "next episode, Previous episode",
        "add to queue, Remove from queue",
        "settings, Set",
        "queue, Statistics",
        "save, ''"
    })
    void oppositesAndStrangersScoreLow(String wanted, String label) {
        assertThat(SIMILARITY.score(wanted, label)).isBetween(0.0, 0.3);
    }

    @ParameterizedTest
    @CsvSource({
        "play, Play, Play next",
        "delete, Remove, Rename",
        "podcast, Remove podcast, Downloads",
        "setings, Settings, Search",
        "automobile, Car, Flower",
        "dark theme, Dark theme, Theme"
    })
    void theBetterLabelScoresHigher(String wanted, String better, String worse) {
        assertThat(SIMILARITY.score(wanted, better)).isGreaterThan(SIMILARITY.score(wanted, worse) + 0.1);
    }

    @Property(tries = 200, seed = "1")
    void scoresLieBetweenZeroAndOne(@ForAll String wanted, @ForAll String label) {
        assertThat(SIMILARITY.wordScore(wanted, label)).isBetween(0.0, 1.0);
    }
}
