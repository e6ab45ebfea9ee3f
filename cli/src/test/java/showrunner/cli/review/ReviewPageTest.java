package showrunner.cli.review;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.reports.SampleRun.bug;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Citation;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Finding.Status;
import showrunner.reports.finding.Resemblance;
import showrunner.reports.journal.RunStatus;
import showrunner.review.Triage;

/** The inbox in Chromium, over runs that the test writes itself. */
@Tag("programs")
class ReviewPageTest {
    private static final String MARKUP = "<img src=x onerror=\"document.title='run'\"> & <b>bold</b>";
    private static final String ROWS = ".row b";
    private static final String TITLE = ".finding h2";

    private static ReviewerBrowser browser;

    private Workspace workspace;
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
        SampleRun.run(
                workspace,
                bug("aaa", "Lost").confidence(1),
                bug("bbb", "Garbled").kind(Finding.Kind.DISPLAY),
                bug("ccc", "Slow").confidence(0.6).screenId("editor"));
        served = new Served(folder, "");
        browser.open(served.address());
        browser.forgetDrafts();
        browser.see(TITLE, "Lost");
    }

    @AfterEach
    void stop() throws InterruptedException {

        served.close();
    }

    @Test
    void theKeyboardAloneGetsThroughTheInbox() {
        browser.press("j");
        browser.see(TITLE, "Garbled");
        browser.press("r", "a dark theme fixed it", Keys.ENTER);
        browser.see(TITLE, "Slow");
        browser.press("d", "aaa", Keys.ENTER);
        browser.see(TITLE, "Lost");
        browser.press("a");
        browser.see(".rows", "All reviewed");
        assertThat(statuses()).containsExactly(Status.ACCEPTED, Status.REJECTED, Status.DUPLICATE);

        browser.press("u");
        browser.seeOnly(ROWS, "Lost");
        browser.press("u");
        browser.seeOnly(ROWS, "Lost", "Slow");
        assertThat(statuses()).containsExactly(Status.NEW, Status.REJECTED, Status.NEW);
        assertThat(workspace.findings().rejectionReasons("list"))
                .containsExactly("\"Garbled\" was rejected: a dark theme fixed it");
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void filtersNarrowTheListAndOutlastAReload() {
        browser.click("option", "At least 70% sure");
        browser.seeOnly(ROWS, "Lost", "Garbled");
        browser.press("/");
        browser.see("input[type=search]", "").sendKeys("garb");
        browser.seeOnly(ROWS, "Garbled");

        browser.open((String) browser.evaluate("location.href"));
        browser.see(TITLE, "Garbled");
        browser.seeOnly(ROWS, "Garbled");
    }

    @Test
    void theFilmstripPlaysUpToTheMarkedFault() {
        browser.press(",");
        browser.see(".caption", "1 of 2 Tap \"New\"");
        assertThat(browser.texts(".pair .mark")).isEmpty();

        browser.press("p");
        browser.see(".caption", "2 of 2 Tap \"Save\"");
        assertThat(browser.texts(".pair .mark")).hasSize(1);
    }

    @Test
    void aRunInProgressAndAColleaguesVerdictShowWithoutAReload() {
        var run = new SampleRun(workspace).play("Pin a note", "Pin it").tap(0, "Pin");
        run.find(bug("ddd", "Unpinned").confidence(0.5));
        new Triage(workspace, "bo").reject("aaa", "Meant so");
        browser.seeOnly(ROWS, "Garbled", "Slow", "Unpinned");
        browser.see(".history", "bo rejected Meant so");

        browser.press("2");
        browser.see(".stage", "Tap \"Pin\"");
        run.tap(0, "Done");
        browser.see(".stage", "Tap \"Done\"");
        assertThat(browser.flaws()).isEmpty();
        run.end(RunStatus.COMPLETED, "").finish();
        browser.seeOnly(".run .badge", "completed", "completed");
    }

    @Test
    void aRefusalKeepsWhatWasTyped() {
        browser.press("d", "zzz", Keys.ENTER);

        browser.see("dialog [role=alert]", "No finding has the id \"zzz\"");
        assertThat(browser.see("dialog input", "").getDomProperty("value")).isEqualTo("zzz");
    }

    @Test
    void textFromAppsAndTrackersStaysText() {
        SampleRun.run(
                workspace,
                bug("ddd", MARKUP)
                        .steps(List.of(MARKUP))
                        .crash(MARKUP)
                        .oracles(List.of(new Citation("o1", MARKUP, List.of("__proto__", "github:o/r#1"))))
                        .similar(List.of(new Resemblance(MARKUP, MARKUP, "javascript:alert(1)", true, 1))));
        browser.click(ROWS, "onerror");
        browser.seeOnly(TITLE, MARKUP);

        assertThat(browser.texts("img[src=x]")).isEmpty();
        assertThat(browser.texts("a.source")).containsExactly("r#1");
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void onAPhoneTheListAndAFindingTakeTurns() {
        browser.emulate(390, "dark");
        browser.click("a.back", "All findings");
        browser.click(ROWS, "Slow");
        browser.see(TITLE, "Slow");
        browser.click(".toolbar button", "Accept");

        browser.see(TITLE, "Garbled");
        assertThat(statuses()).containsExactly(Status.NEW, Status.NEW, Status.ACCEPTED);
    }

    private List<Status> statuses() {
        return workspace.findings().all().stream()
                .map(dossier -> dossier.finding().status())
                .toList();
    }
}
