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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Dec 31, 2030 11:30 PM | <today> <now>
            Jan 1, 2031 12:10 AM  | <today> <now>
            2031-01-01 00:25      | <today> <now>
            2031-01-03 00:26      | 2031-01-03 00:26
            2030-12-29 23:29      | 2030-12-29 23:29
            """)
    void aPresentThatLastsCoversEachOfItsDaysAndMinutes(String text, String masked) {
        var newYear = new PresentTime(Instant.parse("2030-12-31T23:50:40Z"), Instant.parse("2031-01-01T00:25:10Z"));

        assertThat(newYear.mask(text)).isEqualTo(masked);
    }
}
