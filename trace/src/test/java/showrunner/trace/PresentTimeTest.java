package showrunner.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresentTimeTest {
    private final PresentTime now = new PresentTime(Instant.parse("2031-03-07T14:05:00Z"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Saved 2031-03-07 14:04:59 | Saved <today> <now>
            Mar 7, 2031 2:03 PM       | <today> <now>
            07.03.2031                | <today>
            Due 2031-03-09 at 09:30   | Due 2031-03-09 at 09:30
            Mar 17                    | Mar 17
            """)
    void onlyThePresentIsMasked(String text, String masked) {
        assertThat(now.mask(text)).isEqualTo(masked);
    }
}
