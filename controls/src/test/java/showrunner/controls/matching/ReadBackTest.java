package showrunner.controls.matching;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadBackTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1234.5   | 1,234.50 EUR | true
            1,5      | 1.5          | true
            1,000    | 1000         | true
            555-1234 | 5551234      | true
            -5       | −5 °C        | true
            .+*      | .+*          | true
            1.5      | 15           | false
            -5       | 5            | false
            .+*      | ''           | false
            """)
    void aFieldMayAddToWhatIsTypedButNotChangeIt(String typed, String value, boolean held) {
        assertThat(ReadBack.holds(value, typed)).isEqualTo(held);
    }
}
