package showrunner.reports.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import showrunner.language.MiniLmEmbedder;
import showrunner.language.StepAction;
import showrunner.language.StepParser;
import showrunner.reports.SampleRun;
import showrunner.reports.finding.Finding;
import showrunner.scenarios.ReportReader;

class BugReportTest {
    @Test
    void aReferenceInLowerCaseLinksNoIssue() {
        assertThat(BugReport.of(SampleRun.bug("aaa", "See gh-12").build(), "")).startsWith("# See `gh-12`\n");
    }

    @Test
    void aBugReportPlaysTheTextsThatItsFindingTyped() {
        Finding finding = SampleRun.bug("aaa", "Lost")
                .steps(List.of("Type \"a_b <b>@ann</b> $5\" into \"Title\"", "Tap \"Backup & restore\""))
                .build();

        String report = BugReport.of(finding, "");

        assertThat(report).contains("1. Type `a_b <b>@ann</b> $5` into \"Title\"");
        try (var embedder = new MiniLmEmbedder()) {
            var parser = new StepParser(embedder);
            assertThat(ReportReader.plain().read("", report).steps())
                    .flatMap(step -> parser.parse(step.text()))
                    .extracting(StepAction::describe)
                    .containsExactly("input \"a_b <b>@ann</b> $5\" into [Title]", "tap [Backup & restore]");
        }
    }
}
