package showrunner.reports.finding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static showrunner.reports.SampleRun.bug;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Shot;
import showrunner.reports.finding.Finding.Status;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.verdict.Decision;
import showrunner.reports.verdict.Verdict;

class FindingStoreTest {
    private @TempDir Path folder;
    private Workspace workspace;
    private Findings findings;

    @BeforeEach
    void open() {
        workspace = Workspace.open(folder.resolve("here"));
        findings = workspace.findings();
    }

    private Finding sight(FindingBuilder finding) {
        return Run.read(SampleRun.run(workspace, finding))
                .events(Event.Found.class)
                .get(0)
                .finding();
    }

    @Test
    void aBugIsNewThroughoutItsFirstRunAndKnownAfterwards() {
        Run first = Run.read(SampleRun.run(workspace, bug("aaa", "Lost"), bug("aaa", "Lost")));
        Finding later = sight(bug("aaa", "Lost"));

        assertThat(first.findings()).extracting(Finding::status).containsExactly(Status.NEW);
        assertThat(later.status()).isEqualTo(Status.KNOWN);
        assertThat(later.firstSeen()).isEqualTo(first.findings().get(0).firstSeen());
        assertThat(findings.dossier("aaa").runs()).isEqualTo(2);
    }

    @Test
    void anUnsureFindingIsNewOnlyOnceARunIsSureOfIt() {
        assertThat(sight(bug("aaa", "Lost").status(Status.UNSURE)).status()).isEqualTo(Status.UNSURE);
        assertThat(sight(bug("aaa", "Lost").status(Status.UNSURE)).status()).isEqualTo(Status.UNSURE);
        assertThat(sight(bug("aaa", "Lost")).status()).isEqualTo(Status.NEW);
        assertThat(sight(bug("aaa", "Lost").status(Status.UNSURE)).status()).isEqualTo(Status.UNSURE);
        assertThat(findings.get("aaa").status()).isEqualTo(Status.NEW);
    }

    @Test
    void aRejectedFindingStaysQuietAndItsReasonIsKeptForItsScreen() {
        sight(bug("aaa", "Lost"));
        findings.decide("aaa", new Decision.Reject("Drafts are never listed"), "ann");
        Run later = Run.read(SampleRun.run(workspace, bug("aaa", "Lost")));

        assertThat(later.findings()).isEmpty();
        assertThat(later.quietFindings()).hasSize(1);
        assertThat(findings.rejectionReasons("list")).containsExactly("\"Lost\" was rejected: Drafts are never listed");
        assertThat(findings.rejectionReasons("editor")).isEmpty();
    }

    @Test
    void aFreshRunnerThatHasOnlyTheVerdictFileKnowsThem() throws IOException {
        SampleRun.run(workspace, bug("aaa", "Lost"), bug("bbb", "Odd"), bug("ccc", "Slow"), bug("ddd", "Gone"));
        findings.decide("aaa", new Decision.Accept(), "ann");
        findings.decide("bbb", new Decision.Reject("Meant so"), "ann");
        findings.decide("ccc", new Decision.Filed("github:o/r", "github:o/r#1", "https://example.org/1"), "ann");
        findings.markFixed("ddd");
        Path fresh = Files.createDirectory(folder.resolve("fresh"));
        Files.copy(workspace.verdicts().file(), fresh.resolve("verdicts.jsonl"));
        workspace = Workspace.open(fresh);

        assertThat(workspace.findings().rejectionReasons("list")).hasSize(1);
        assertThat(sight(bug("aaa", "Lost")).status()).isEqualTo(Status.ACCEPTED);
        assertThat(sight(bug("bbb", "Odd")).status()).isEqualTo(Status.REJECTED);
        assertThat(sight(bug("ccc", "Slow")).status()).isEqualTo(Status.KNOWN);
        assertThat(sight(bug("ddd", "Gone")).regression()).isTrue();
    }

    @Test
    void aFixedBugThatReturnsIsANewRegressionEachTime() {
        sight(bug("aaa", "Lost"));
        findings.decide("aaa", new Decision.Accept(), "ann");
        for (int time = 0; time < 2; time++) {
            findings.markFixed("aaa");
            assertThat(findings.get("aaa"))
                    .extracting(Finding::status, Finding::regression)
                    .containsExactly(Status.FIXED, false);
            assertThat(sight(bug("aaa", "Lost")))
                    .extracting(Finding::status, Finding::regression)
                    .containsExactly(Status.NEW, true);
            assertThat(sight(bug("aaa", "Lost")))
                    .extracting(Finding::status, Finding::regression)
                    .containsExactly(Status.KNOWN, true);
        }
    }

    @Test
    void aReplayDoesNotTurnARejectionIntoAFix() {
        sight(bug("aaa", "Lost"));
        findings.decide("aaa", new Decision.Reject("Meant so"), "ann");
        findings.markFixed("aaa");

        assertThat(findings.get("aaa").status()).isEqualTo(Status.REJECTED);
    }

    @Test
    void anEditOutlastsLaterRunsAndUndoingItRestoresTheWords() {
        sight(bug("aaa", "Lost"));
        Verdict edit = findings.decide("aaa", new Decision.Edit("A note is lost", null, null, null, "low"), "ann");

        assertThat(sight(bug("aaa", "Lost")))
                .extracting(Finding::summary, Finding::severity, Finding::expected)
                .containsExactly("A note is lost", Finding.Severity.LOW, "The note is listed");
        findings.decide("aaa", new Decision.Undo(edit.id()), "ann");
        assertThat(findings.get("aaa").summary()).isEqualTo("Lost");
    }

    @Test
    void theBestEvidenceIsKept() {
        sight(bug("aaa", "Lost").steps(List.of("One", "Two", "Three")));
        sight(bug("aaa", "Lost").steps(List.of("One")));
        sight(bug("aaa", "Lost").steps(List.of("One", "Two")));
        sight(bug("aaa", "Lost").steps(List.of("Unconfirmed")).confirmed(false));

        assertThat(findings.get("aaa").steps()).containsExactly("One");
        assertThat(findings.get("aaa").shots())
                .extracting(Shot::caption)
                .containsExactly("Tap \"New\"", "Tap \"Save\"", "Lost");
    }

    @Test
    void anIdMayBeShortenedWhileItNamesOneFinding() {
        SampleRun.run(workspace, bug("abc1", "One"), bug("abd2", "Two"));

        assertThat(findings.get("ABC").summary()).isEqualTo("One");
        assertThatThrownBy(() -> findings.get("ab"))
                .isInstanceOf(BadRequestException.class)
                .hasMessage("2 findings begin with \"ab\", such as abc1 and abd2. Give more of the id.");
        assertThatThrownBy(() -> findings.get("../runs")).hasMessageStartingWith("no finding has the id");
        assertThatThrownBy(() -> findings.get("")).hasMessageStartingWith("no finding has the id");
    }

    @Test
    void aDamagedFindingIsNamedAndSpoilsNoOther() throws IOException {
        SampleRun.run(workspace, bug("aaa", "One"), bug("bbb", "Two"));
        Path file = findings.dossier("aaa").folder().resolve("finding.json");
        Files.writeString(file, Files.readString(file).replace("screens/", "../../"));

        assertThat(findings.all()).extracting(dossier -> dossier.finding().id()).containsExactly("bbb");
        assertThat(workspace.problems()).containsExactly(file.getParent() + ": skipped a finding that is damaged.");
    }

    @Test
    void tidyingAFindingsScreensDeletesNothingBehindALink() throws IOException {
        Path elsewhere = Files.createDirectory(folder.resolve("photos"));
        Path photo = Files.writeString(elsewhere.resolve("holiday.jpg"), "sea");
        Path own = Files.createDirectories(workspace.root().resolve("findings/aaa"));
        Files.createSymbolicLink(own.resolve("screens"), elsewhere);

        sight(bug("aaa", "Lost"));

        assertThat(photo).hasContent("sea");
    }
}
