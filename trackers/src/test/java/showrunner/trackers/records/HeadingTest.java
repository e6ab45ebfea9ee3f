package showrunner.trackers.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class HeadingTest {
    @Test
    void aCodeBlockEndsOnlyAtItsOwnKindOfFence() {
        List<String> lines = List.of("~~~", "```", "# a comment", "```", "~~~", "# Backups");

        assertThat(Heading.of(lines)).containsExactly(new Heading(5, 1, "Backups"));
    }

    @Test
    void aLongerFenceHoldsAShorterOne() {
        List<String> lines = List.of("````", "```", "# a comment", "```", "````", "# Backups");

        assertThat(Heading.of(lines)).containsExactly(new Heading(5, 1, "Backups"));
    }
}
