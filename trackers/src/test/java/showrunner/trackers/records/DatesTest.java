package showrunner.trackers.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-02-25T15:30:00Z",
                "2024-02-25T16:30:00.000+0100",
                "2024-02-25 15:30:00+00:00",
                "2024-02-25 17:30:00 +0200",
                "2024-02-25 15:30:00 UTC",
                "2024-02-25 15:30",
                "2024/02/25 15:30",
                "25/Feb/24 3:30 PM",
                "25/Feb/24 15:30",
                "25.02.2024 15:30",
                "2/25/2024 3:30 PM",
                "25/02/2024 15:30:00",
                "Feb 25, 2024, 3:30\u202fPM",
                "Sun, 25 Feb 2024 15:30:00 GMT",
                "45347.6458333333",
                "1708875000",
                "1708875000000"
            })
    void oneMomentReadsAlikeInEverySpelling(String text) {
        assertThat(Dates.parse(text)).contains(Instant.parse("2024-02-25T15:30:00Z"));
    }

    @Property(seed = "1", tries = 200)
    void anyInstantIsReadBack(@ForAll int second, @ForAll short nanos) {
        Instant instant = Instant.ofEpochSecond(second, nanos);

        assertThat(Dates.parse(instant.toString())).contains(instant);
    }
}
