package showrunner.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"", "Löschen", "Zoë", "👍", "→", "削除", "저장", "Да", "€5", "Don’t", "~{ab~}", "\u001b(B\u001b[m"})
    void utf8IsNeverTakenForAnythingElse(String word) {
        for (String text : new String[] {"avoid: [" + word + "]", "1,Tap Save\n".repeat(100_000) + word}) {
            byte[] bytes = text.getBytes(UTF_8);

            assertThat(Encoding.of(bytes).decode(bytes)).isEqualTo(text);
            assertThat(Encoding.of(bytes).isGuess()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"GBK, 打开设置页面然后点击关于按钮，页面应该显示当前的版本号", "Shift_JIS, タイトルに牛乳と入力して保存をタップする", "windows-1252, Tap “Déconnexion”"
    })
    void anOlderEncodingIsReadAndCalledAGuess(Charset charset, String text) {
        byte[] bytes = text.getBytes(charset);

        assertThat(Encoding.of(bytes).decode(bytes)).isEqualTo(text);
        assertThat(Encoding.of(bytes).isGuess()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkIsNoPartOfTheText(Charset charset) {
        byte[] bytes = "\uFEFFTap Café".getBytes(charset);

        assertThat(Encoding.of(bytes).decode(bytes)).isEqualTo("Tap Café");
    }
}
