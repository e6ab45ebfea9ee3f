package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.checks.BlankScreenCheck;
import showrunner.device.Action;
import showrunner.device.Screen;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.trace.View;
import showrunner.trace.fake.Sketch;

class ChecksTest {
    @TempDir
    Path workspace;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            PIN_CRASHES              | crash                | Open "Groceries"; Tap Pin
            PIN_FREEZES              | anr                  | Open "Groceries"; Tap Pin
            PIN_IS_DEAD              | dead-control         | Open "Groceries"; Tap Pin
            HELP_IS_BLANK            | blank-screen         | Open Help
            HELP_NEVER_LOADS         | endless-spinner      | Open Help
            HELP_SHOWS_NULL          | raw-text             | Open Help
            DRAFT_LOST_ON_ROTATION   | lost-state           | Tap "Add note"; Enter a title; Rotate to landscape
            DRAFT_LOST_IN_BACKGROUND | lost-state           | Tap "Add note"; Enter a title; Send the app to the background and return
            NEW_NOTE_NOT_LISTED      | added-but-absent     | Tap "Add note"; Enter a title; Tap Save
            DELETED_NOTE_STAYS       | deleted-but-shown    | Open "Groceries"; Delete it
            EDIT_IGNORED             | edited-but-unchanged | Open "Groceries"; Tap Edit; Enter a title; Tap Save; Go back
            SETTING_FORGOTTEN        | forgotten-setting    | Open Settings; Turn on Sounds; Go back; Open Settings
            COUNT_IS_WRONG           | expectation          | Tap "Add note"; Enter a title; Tap Save => there are 3 notes
            """)
    void eachCheckSeesItsBugOnceAndNothingInACorrectApp(Fault fault, String check, String script) {
        Run faulty = TestRuns.run(TestRuns.on(workspace.resolve("faulty"), new NotesApp(fault)), script);
        Run correct = TestRuns.run(TestRuns.on(workspace.resolve("correct"), new NotesApp()), script);

        assertThat(faulty.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.check()).isEqualTo(check);
            assertThat(finding.confirmed()).isTrue();
            assertThat(finding.status()).isEqualTo(Finding.Status.NEW);
        });
        assertThat(TestRuns.statuses(correct)).containsExactly(RunStatus.COMPLETED);
        assertThat(correct.findings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Open \"Groceries\"; Tap Delete; Tap Cancel; Go back",
                "Tap \"Add note\"; Enter a title; Go back",
                "Tap \"Add note\"; Type \"null\" into the title; Tap Save",
                "Open \"Groceries\"; Tap Edit; Enter a title; Go back; Go back",
                "Open \"Groceries\"; Tap Pin => \"Pinned\" is shown"
            })
    void whatOnlyLooksLikeABugIsNone(String script) {
        Run run = TestRuns.run(TestRuns.on(workspace, new NotesApp()), script);

        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
        assertThat(run.findings()).isEmpty();
    }

    @Test
    void whatFollowsFromTheDevicesLackIsANoteAndOtherScreensAreStillJudged() {
        var app = new NotesApp(Fault.MENU_PAGES_NEED_A_MAP, Fault.HELP_NEVER_LOADS, Fault.PIN_CRASHES);

        Run run = TestRuns.run(
                TestRuns.on(workspace, app), "Tap \"More options\"; Tap Help; Go back; Open \"Groceries\"; Tap Pin");

        assertThat(run.findings()).extracting(Finding::check).containsExactly("crash");
        assertThat(TestRuns.notes(run))
                .contains("Not held against the app, since the device lacks a map: \"Help\" never finishes loading");
    }

    @Test
    void whatTheDeviceDroppedIsNotMissedOnALaterScreenEither() {
        Run run = TestRuns.run(
                TestRuns.on(workspace, new NotesApp(Fault.DEVICE_DROPS_NOTES, Fault.PIN_CRASHES)),
                "Tap \"Add note\"; Type \"Ida\" into \"Title\"; Tap Save; Open \"Groceries\" => \"Ida\" is shown; Tap Pin");

        assertThat(run.findings()).extracting(Finding::check).containsExactly("crash");
        assertThat(run.plays().get(0).expectations())
                .singleElement()
                .satisfies(line -> assertThat(line.evidence()).isEqualTo("The device lacks a store for notes."));
    }

    @Test
    void aShortPageIsNotBlank() {
        assertThat(BlankScreenCheck.blank(View.of(Sketch.page("Help").screen())))
                .isTrue();
        assertThat(BlankScreenCheck.blank(
                        View.of(Sketch.page("Help").text("line", "Ask us").screen())))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "Delete, Restore, 0",
        "Delete, Delete, 1",
        "Delete contact, Delete contact, 1",
        "Delete photo, Delete photo, 0",
        "Unfollow, Unfollow, 0"
    })
    void aRowIsStaleOnlyIfItWasItselfDeletedAndIsUnchanged(String button, String buttonAfter, int findings) {
        Run run = TestRuns.run(
                TestRuns.on(workspace, new NotesApp() {
                    private boolean untouched = true;

                    @Override
                    public void perform(Action action) {
                        untouched = false;
                    }

                    @Override
                    public void reset(boolean wipe) {
                        untouched = true;
                    }

                    @Override
                    public Screen capture() {
                        return Sketch.page("Contacts")
                                .rowWithButton("Ada", untouched ? button : buttonAfter)
                                .screen();
                    }
                }),
                "Tap \"" + button + "\"");

        assertThat(TestRuns.sentences(run)).containsExactly("Tap \"" + button + "\"");
        assertThat(run.findings())
                .filteredOn(finding -> finding.check().equals("deleted-but-shown"))
                .hasSize(findings);
    }

    @Test
    void anExpectationThatNeedsUnderstandingIsSaidToBeUnchecked() {
        Run run = TestRuns.run(TestRuns.on(workspace, new NotesApp()), "Open \"Groceries\" => the page feels cheerful");

        assertThat(run.findings()).isEmpty();
        assertThat(run.plays().get(0).expectations())
                .map(Event.Checked::outcome)
                .containsExactly(ExpectationOutcome.UNCHECKED);
        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.INCOMPLETE);
    }
}
