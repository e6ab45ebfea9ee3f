package showrunner.scenarios.reports;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LinesTest {
    @Test
    void aLongerFenceHoldsAShorterOne() {
        assertThat(Lines.of("````\n```\n# a comment\n```\n````\n# Steps"))
                .filteredOn(line -> line.level() > 0)
                .extracting(Line::text)
                .containsExactly("Steps");
    }
}
