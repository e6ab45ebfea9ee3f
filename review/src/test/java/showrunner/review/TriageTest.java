package showrunner.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static showrunner.reports.SampleRun.bug;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Finding.Kind;
import showrunner.reports.finding.Finding.Status;
import showrunner.reports.verdict.Decision;
import showrunner.reports.verdict.Verdict;

class TriageTest {
    private Workspace workspace;
    private Triage ann;
    private Triage bo;

    @BeforeEach
    void findThree(@TempDir Path folder) {
        workspace = Workspace.open(folder);
        SampleRun.run(
                workspace,
                bug("aaa", "The note is lost"),
                bug("bbb", "Saving crashes")
                        .kind(Kind.CRASH)
                        .severity(Finding.Severity.CRITICAL)
                        .confidence(0.6),
                bug("ccc", "The note could have a date").kind(Kind.SUGGESTION).confidence(1));
        ann = new Triage(workspace, "ann");
        bo = new Triage(workspace, "bo");
    }

    @Test
    void twoPeopleWhoEditDifferentPartsBothGetTheirWay() {
        ann.edit("aaa", new Decision.Edit(" Lost on save ", null, "The note is listed", null, null));
        bo.edit("aaa", new Decision.Edit(null, List.of("Save a note", " "), null, null, "low"));

        assertThat(workspace.findings().get("aaa"))
                .extracting(Finding::summary, Finding::steps, Finding::severity)
                .containsExactly("Lost on save", List.of("Save a note"), Finding.Severity.LOW);
    }

    @Test
    void anUndoTakesBackItsOwnVerdictWhateverCameSince() {
        Verdict accepted = ann.accept("aaa");
        bo.reject("aaa", "Meant so");
        ann.undo(accepted.id());

        assertThat(workspace.findings().get("aaa").status()).isEqualTo(Status.REJECTED);
        assertThatThrownBy(() -> bo.undo(accepted.id())).hasMessage("that verdict has been undone already.");
    }

    @Test
    void aVerdictGivenTwiceIsTakenBackByOneUndo() {
        ann.accept("aaa");
        ann.undo(ann.accept("aaa").id());

        assertThat(workspace.findings().get("aaa").status()).isEqualTo(Status.NEW);
    }

    @Test
    void aFindingIsKnownByItsAddressOnThePage() {
        assertThat(ann.original("aaa", "http://127.0.0.1:1/?token=f00#inbox?kind=crash&id=bbb"))
                .isEqualTo("bbb");
        assertThat(ann.original("aaa", "#12")).isEqualTo("#12");
    }

    @Test
    void duplicatesCannotSilenceEachOther() {
        ann.duplicate("aaa", "bb");

        assertThatThrownBy(() -> bo.duplicate("bbb", "aaa")).hasMessageStartingWith("aaa is itself a duplicate");
        assertThatThrownBy(() -> bo.duplicate("bbb", "b")).hasMessageContaining("duplicate of itself");
        assertThat(bo.duplicate("bbb", "APP-7").decision()).isEqualTo(new Decision.Duplicate("APP-7"));
    }

    @Test
    void aRefusedVerdictLeavesNoTrace() {
        assertThatThrownBy(() -> ann.reject("aaa", " ")).hasMessageContaining("needs a reason");
        assertThatThrownBy(() -> ann.reject("aaa", "x".repeat(10_001))).hasMessageContaining("at most 10,000");
        assertThatThrownBy(() -> ann.edit("aaa", new Decision.Edit("", null, null, null, null)))
                .hasMessageContaining("needs a summary");
        assertThatThrownBy(() -> ann.edit("aaa", new Decision.Edit(null, null, null, null, "dire")))
                .hasMessage("a severity is one of critical, high, medium, low.");

        assertThat(workspace.verdicts().file()).doesNotExist();
    }

    @Test
    void theInboxPutsTheWorstDefectFirstAndWhatWasDismissedLast() {
        assertThat(ids("", Set.of(), 0, InboxQuery.Order.PRIORITY)).containsExactly("bbb", "aaa", "ccc");
        ann.reject("bbb", "A fault of the test phone");
        assertThat(ids("", Set.of(), 0, InboxQuery.Order.PRIORITY)).containsExactly("aaa", "ccc", "bbb");
    }

    @Test
    void theInboxFiltersByEveryWordByKindAndByConfidence() {
        assertThat(ids("LOST note", Set.of(), 0, InboxQuery.Order.PRIORITY)).containsExactly("aaa");
        assertThat(ids("", Set.of(Kind.CRASH), 0, InboxQuery.Order.PRIORITY)).containsExactly("bbb");
        assertThat(ids("", Set.of(), 0.9, InboxQuery.Order.CONFIDENCE)).containsExactly("ccc", "aaa");
    }

    private List<String> ids(String words, Set<Kind> kinds, double confidence, InboxQuery.Order order) {
        return new InboxQuery(words, Set.of(), kinds, "", confidence, order)
                .select(workspace.findings().all()).stream()
                        .map(dossier -> dossier.finding().id())
                        .toList();
    }
}
