package showrunner.reports.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinksTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            github:o/r.js#12,                  https://github.com/o/r.js/issues/12
            github:git.example.org/o/r#12,     https://git.example.org/o/r/issues/12
            gitlab:group/sub/app#3,            https://gitlab.com/group/sub/app/-/issues/3
            gitlab:lab.example.org:8443/g/a#3, https://lab.example.org:8443/g/a/-/issues/3
            bugzilla:bugs.example.org#77,      https://bugs.example.org/show_bug.cgi?id=77
            jira:example.org/jira#APP-7,       https://example.org/jira/browse/APP-7
            bugs.csv#APP-7,
            finding#0a1b,
            github:o/r#12" onclick="x,
            jira:user@example.org#APP-7,
            """)
    void aReportLinksToItsPageWhereItsNameTellsIt(String source, String address) {
        assertThat(Links.ofSource(source)).isEqualTo(Optional.ofNullable(address));
    }
}
