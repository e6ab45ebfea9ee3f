package showrunner.prompts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelSettingsTest {
    private final ModelSettings settings = ModelSettings.parse("OpenAI:llava:13b");

    @Test
    void printsNeitherTheKeyNorTheQuery() {
        assertThat(settings.withKey("secret").withBaseUrl("http://127.0.0.1/v1?key=secret"))
                .hasToString("openai:llava:13b at http://127.0.0.1/v1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gpt-4o", "openai:", "gemini:pro", ""})
    void anUnknownModelNamesTheForms(String model) {
        assertThatThrownBy(() -> ModelSettings.parse(model))
                .isInstanceOf(BadModelSettingsException.class)
                .hasMessageContaining("openai:NAME");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"localhost:11434", "ftp://127.0.0.1/secret", "http://me:secret@127.0.0.1/v1", "http://a b/secret"
            })
    void aBadAddressIsRefusedWithoutBeingQuoted(String url) {
        assertThatThrownBy(() -> settings.withBaseUrl(url))
                .isInstanceOf(BadModelSettingsException.class)
                .hasMessageNotContaining("secret");
    }

    @Test
    void aKeyLosesItsLineEndButMayNotHoldOne() {
        assertThat(settings.withKey("secret\r\n").key()).isEqualTo("secret");
        assertThatThrownBy(() -> settings.withKey("secret\nX-Other: 1"))
                .hasMessageStartingWith("OPENAI_API_KEY holds")
                .hasMessageNotContaining("secret");
    }

    @Test
    void aProvidersOwnServiceIsNotOpenedWithoutAKey() {
        assertThatThrownBy(() -> Models.open(ModelSettings.parse("anthropic:vision"), new Budget(Long.MAX_VALUE, null)))
                .hasMessage("anthropic:vision needs a key. Set ANTHROPIC_API_KEY.");
    }
}
