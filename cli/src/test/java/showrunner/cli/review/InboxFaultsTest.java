package showrunner.cli.review;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.reports.SampleRun.bug;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Citation;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Finding.Status;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.verdict.Decision;
import showrunner.review.Triage;

/** The inbox and the runs in Chromium, under a hasty reviewer, a slow server and a colleague. */
@Tag("programs")
class InboxFaultsTest {
    private static final String TITLE = ".finding h2";
    private static final String ROWS = ".row b";

    private static ReviewerBrowser browser;

    private Workspace workspace;
    private FakeGitHub github;
    private Served served;

    @BeforeAll
    static void startChromium() throws IOException {
        browser = new ReviewerBrowser();
    }

    @AfterAll
    static void stopChromium() {
        browser.close();
    }

    @BeforeEach
    void openAnInboxOfThree(@TempDir Path folder) throws IOException {
        workspace = Workspace.open(folder);
        List<String> issues =
                IntStream.rangeClosed(1, 8).mapToObj(i -> "github:o/r#" + i).toList();
        SampleRun.run(
                workspace,
                bug("aaa", "Lost")
                        .confidence(1)
                        .severity(Finding.Severity.CRITICAL)
                        .oracles(List.of(new Citation("o1", "It is kept", issues))),
                bug("bbb", "Garbled")
                        .steps(IntStream.range(0, 80).mapToObj(i -> "Tap " + i).toList()),
                bug("ccc", "Slow").kind(Finding.Kind.DISPLAY).confidence(0.6));
        github = new FakeGitHub();
        served = new Served(folder, github.target());
        browser.open(served.address());
        browser.forgetDrafts();
        browser.see(TITLE, "Lost");
    }

    @AfterEach
    void stop() throws InterruptedException {

        served.close();
        github.close();
    }

    @Test
    void aFindingThatMayShareACauseFollowsTheOtherAndLinksToIt() {
        String trace = "java.lang.%s\n\tat org.example.Board.pin(Board.java:12)\n";
        SampleRun.run(
                workspace,
                bug("ddd", "Stops").severity(Finding.Severity.CRITICAL).crash(trace.formatted("IllegalStateException")),
                bug("eee", "Stops <too>").severity(Finding.Severity.LOW).crash(trace.formatted("Error")));

        browser.seeOnly(ROWS, "Lost", "Garbled", "Stops", "Stops <too>", "Slow");
        browser.see("li.related .row", "May share a cause with the one above");
        browser.click("a.row", "Stops");
        browser.see("section.related", "since they stop in Board.pin");
        browser.click("section.related a", "Stops <too>");
        browser.see(TITLE, "Stops <too>");
    }

    @Test
    void aSearchThatLeavesTheOpenFindingFirstStillShowsIt() {
        browser.search("lost");
        browser.seeOnly(ROWS, "Lost");

        browser.see(TITLE, "Lost");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 250})
    void aDoubleClickGivesOneVerdict(int millisApart) throws IOException {
        browser.clickTwice(".toolbar .primary", millisApart);
        browser.see("#toast", "Accepted");
        browser.awaitAnswers();

        assertThat(Files.readAllLines(workspace.verdicts().file())).hasSize(1);
        assertThat(statuses()).containsExactly(Status.ACCEPTED, Status.NEW, Status.NEW);
    }

    @Test
    void aRulingNeverLeadsBackToAFindingThatALateListStillHolds() {
        browser.press("j");
        browser.see(TITLE, "Garbled");
        browser.delayAnswers("/api/findings?", 600_000);
        browser.press("a");
        browser.see(TITLE, "Slow");
        browser.press("x");

        browser.see(TITLE, "Lost");
    }

    @Test
    void aDoubleClickMutesOnce() throws IOException {
        browser.clickTwice("button[data-key=o1]", 250);
        browser.see("#toast", "uted");
        browser.awaitAnswers();

        assertThat(Files.readAllLines(workspace.verdicts().file())).hasSize(1);
    }

    @Test
    void anUndoThatDidNotReachTheServerIsStillTheNext() {
        browser.press("a");
        browser.see(TITLE, "Garbled");
        browser.press("x");
        browser.see(TITLE, "Slow");
        browser.cutOff(true);
        browser.press("u");
        browser.see("#toast", "does not answer");
        browser.cutOff(false);
        browser.press("u");

        browser.see("#toast", "Undone. Marked as fixed: Garbled");
        assertThat(statuses()).containsExactly(Status.ACCEPTED, Status.NEW, Status.NEW);
    }

    @Test
    void anUndoMeansTheVerdictThatIsStillOnItsWay() {
        browser.press("a");
        browser.see(TITLE, "Garbled");
        browser.delayAnswers("/fixed", 1500);
        browser.press("x", "u");

        browser.see("#toast", "Undone. Marked as fixed: Garbled");
        assertThat(statuses()).containsExactly(Status.ACCEPTED, Status.NEW, Status.NEW);
    }

    @Test
    void aCancelledFilingIsNeverSentAndHoldsUpNoOther() {
        github.holdSearches();
        file();
        browser.until(() -> github.held() > 0, "a search");
        browser.click("dialog button", "Cancel");
        browser.see("#toast", "Nothing was filed");

        browser.press("j");
        browser.see(TITLE, "Garbled");
        file();
        browser.until(() -> github.held() > 1, "a second search, beside the first");
        github.release();
        browser.see(".history", "ann filed r#7");
        // This waits for the cancelled filing to end, and makes a second issue only if that made none.
        browser.press("k");
        browser.see(TITLE, "Lost");
        file();
        browser.see("#toast", "Filed as");
        browser.see(".history", "ann filed");
        assertThat(github.created())
                .extracting(issue -> issue.get("title").asText())
                .containsExactly("Garbled", "Lost");
    }

    @Test
    void cancelSaysSoWhenTheIssueHasBeenSent() {
        github.holdCreations();
        file();
        browser.until(() -> github.held() > 0, "the issue");
        browser.click("dialog button", "Cancel");

        browser.see("dialog [role=alert]", "cannot be cancelled");
        github.release();
        browser.see(".history", "ann filed r#7");
    }

    @Test
    void anExportSaysThatItDoesNotFollowEditedSteps(@TempDir Path downloads) {
        new Triage(workspace, "bo").edit("aaa", new Decision.Edit(null, List.of("Save a note"), null, null, null));
        browser.see(".steps", "Save a note");
        browser.downloadInto(downloads);
        browser.click(".menu summary", "Export");
        browser.click(".menu button", "Maestro");

        browser.see("#toast", "not the edited steps");
        browser.awaitDownload(downloads.resolve("aaa.yaml"));
        assertThat(downloads.resolve("aaa.yaml")).content().startsWith("# The steps of aaa were edited.");
    }

    @Test
    void aSaveDoesNotSilentlyReplaceAnother() {
        browser.press("e", Keys.END, " on save");
        new Triage(workspace, "bo").edit("aaa", new Decision.Edit("Gone", null, null, null, null));
        browser.press(Keys.ENTER);

        browser.see("dialog [role=alert]", "Summary now reads: Gone");
        assertThat(workspace.findings().get("aaa").summary()).isEqualTo("Gone");
        browser.click("dialog button", "Save");
        browser.see(TITLE, "Lost on save");
    }

    @Test
    void whatWasTypedOutlastsEscapeAndAReload() {
        browser.press("r", "It is meant so", Keys.ESCAPE);
        browser.open((String) browser.evaluate("location.href"));
        browser.see(TITLE, "Lost");
        browser.press("r");

        assertThat(browser.see("dialog input", "").getDomProperty("value")).isEqualTo("It is meant so");
    }

    @Test
    void whatIsFiledIsNotOfferedForFilingAgain() {
        file();
        browser.see(".history", "ann filed r#7");
        browser.press("f");

        browser.see("dialog [role=alert]", "already filed there");
        assertThat(browser.texts("dialog button")).doesNotContain("File it");
    }

    @Test
    void whatIsRejectedIsNotOfferedForFiling() {
        new Triage(workspace, "bo").reject("aaa", "Meant so");
        browser.see(".history", "bo rejected");

        assertThat(browser.see(".toolbar button", "File").isEnabled()).isFalse();
    }

    @Test
    void aDuplicateLinksToItsOriginal() {
        new Triage(workspace, "bo").duplicate("aaa", "ccc");
        browser.click(".history a", "Slow");

        browser.see(TITLE, "Slow");
    }

    @Test
    void aFindingIsNoDuplicateOfItself() {
        browser.press("d", "#aaa", Keys.ENTER);

        browser.see("dialog [role=alert]", "duplicate of itself");
    }

    @Test
    void pageDownScrollsTheFindingThatAKeyChose() {
        browser.press("j");
        browser.see(TITLE, "Garbled");
        browser.press(Keys.PAGE_DOWN);

        browser.until(
                () -> browser.evaluate("document.querySelector('.detail').scrollTop > 0")
                        .equals(true),
                "a scroll");
    }

    @Test
    void escapeLeavesTheSearchAndKeepsItsWords() {
        browser.search("garb");
        browser.see("a.row[aria-current]", "Garbled");
        browser.see(TITLE, "Garbled");
        browser.press(Keys.ESCAPE, "a");

        browser.see("#toast", "Accepted: Garbled");
        assertThat(browser.see("input[type=search]", "").getDomProperty("value"))
                .isEqualTo("garb");
    }

    @ParameterizedTest
    @ValueSource(strings = {"critical=Lost", "display=Slow", "typeface=Garbled"})
    void theSearchFindsWhatThePageShows(String wordAndFinding) {
        String[] pair = wordAndFinding.split("=");
        new Triage(workspace, "bo").reject("bbb", "The phone lacks that typeface");
        browser.open(served.address() + "#inbox?shelf=all&words=" + pair[0]);

        browser.seeOnly(ROWS, pair[1]);
    }

    @Test
    void theListFollowsALiveRunThoughEachAnswerIsSlowerThanThePulse() {
        browser.delayAnswers("/api/findings?", 2500);
        var run = new SampleRun(workspace).play("Pin a note", "Pin it").tap(0, "Pin");
        run.find(bug("ddd", "Unpinned"));

        browser.until(
                () -> {
                    run.add(new Event.Assumed(1, "Signed in"));
                    return browser.texts(ROWS).contains("Unpinned");
                },
                "the new finding");
    }

    @Test
    void theRestOfAnOraclesIssuesCanBeOpened() {
        browser.click(".source", "and 3 more");

        browser.see("a.source", "r#8");
    }

    @Test
    void theReportOfARunInProgressOrInterruptedShowsNoError() {
        var run = new SampleRun(workspace).play("Pin a note", "Pin it").tap(0, "Pin");
        String report = served.address().replace("/?", "/runs/0002/report?");
        browser.open(report);
        browser.seeOnly(".play > summary .badge", "playing");
        assertThat(browser.texts(".note")).noneMatch(note -> note.contains("cut short"));

        run.end(RunStatus.ERROR, "The run was interrupted.").journal().close();
        browser.open(report);
        browser.seeOnly(".play > summary .badge", "interrupted");
    }

    @Test
    void aStoryThatStoppedShowsWhyAndWhere() {
        var run = new SampleRun(workspace).play("Pin a note", "Pin it", "Go back");
        run.end(RunStatus.INCOMPLETE, "No control is called Pin. Screenshot: /w/runs/0002/screens/0a.png")
                .finish();
        browser.press("2");
        browser.see(".run li", "No control is called Pin.");
        browser.click(".run summary", "0 of 2 steps played");
        browser.seeOnly(".run .steps .badge", "could not be played", "not reached");
        assertThat(browser.flaws()).isEmpty();

        browser.open(served.address().replace("/?", "/runs/0002/report?"));
        browser.seeOnly(".play .note", "No control is called Pin.");
        browser.see(".chapter .stop svg", "");
    }

    private void file() {
        browser.press("f");
        browser.click("dialog button", "File it");
    }

    private List<Status> statuses() {
        return workspace.findings().all().stream()
                .map(dossier -> dossier.finding().status())
                .toList();
    }
}
