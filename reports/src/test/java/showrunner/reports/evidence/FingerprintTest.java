package showrunner.reports.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FingerprintTest {
    @Test
    void theDigestThatFindingsAreNamedByNeverChanges() {
        assertThat(Fingerprint.of(List.of("crash", "Café"))).isEqualTo("1dd7671e8b66");
    }
}
