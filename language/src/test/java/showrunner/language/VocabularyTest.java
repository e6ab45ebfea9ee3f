package showrunner.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class VocabularyTest {
    @Test
    void anEmojiBesideALabelDoesNotHideItsWords() {
        assertThat(Vocabulary.REMOVE.begins("🗑️ Delete logs")).isTrue();
        assertThat(Vocabulary.DESTRUCTIVE.occursIn("🗑️Delete logs")).isTrue();
        assertThat(Vocabulary.COMMIT.is("Save 💾")).isTrue();
    }

    @Test
    void aSignAloneIsAWord() {
        assertThat(Vocabulary.SAVING.is("✓")).isTrue();
        assertThat(Vocabulary.SAVING.is("🗑️")).isFalse();
    }
}
