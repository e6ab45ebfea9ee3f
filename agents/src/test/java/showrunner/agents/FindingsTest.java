package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.agents.confirm.BugReplay;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Run;
import showrunner.reports.verdict.Decision;
import showrunner.scenarios.Scenario;

class FindingsTest {
    private static final String PIN = "Open \"Groceries\"; Tap Pin";

    @TempDir
    Path workspace;

    @Test
    void aFindingIsShrunkToTheActionsThatShowIt() {
        Run run = TestRuns.run(
                TestRuns.on(workspace, new NotesApp(Fault.PIN_CRASHES)),
                "Open Settings; Turn on Sounds; Go back; " + PIN);

        assertThat(run.findings().get(0).steps()).containsExactly("Tap \"Groceries\"", "Tap \"Pin\"");
    }

    @Test
    void aBugThatDoesNotShowAgainIsLessCertain() {
        Finding once = find(Fault.PIN_CRASHES_ONCE, PIN);
        Finding always = find(Fault.PIN_CRASHES, PIN);

        assertThat(once.confirmed()).isFalse();
        assertThat(once.confidence()).isLessThan(always.confidence());
    }

    @Test
    void oneBugHasOneIdWhateverLedToIt() {
        Finding first = find(Fault.DELETED_NOTE_STAYS, "Delete \"Groceries\"");
        Finding second = find(Fault.DELETED_NOTE_STAYS, "Open Settings; Go back; Delete \"Holiday plans\"");

        assertThat(second.id()).isEqualTo(first.id());
        assertThat(List.of(first.status(), second.status())).containsExactly(Finding.Status.NEW, Finding.Status.KNOWN);
    }

    @Test
    void aRejectedFindingStaysQuietAndIsNotConfirmedAgain() {
        Finding finding = find(Fault.PIN_IS_DEAD, PIN);
        Workspace.open(workspace).findings().decide(finding.id(), new Decision.Reject("It pins silently"), "tester");
        var app = new NotesApp(Fault.PIN_IS_DEAD);

        Run run = TestRuns.run(TestRuns.on(workspace, app), PIN);

        assertThat(run.findings()).isEmpty();
        assertThat(app.resets).hasSize(1);
    }

    @Test
    void aReplayFindsAMovedButtonAndTellsAFixAndItsReturn() {
        String id = find(Fault.PIN_CRASHES, PIN).id();

        assertThat(replay(id, Fault.PIN_CRASHES, Fault.BUTTONS_MOVED)).isEqualTo(BugReplay.Outcome.STILL_THERE);
        assertThat(replay(id, Fault.LOCKED)).isEqualTo(BugReplay.Outcome.BLOCKED);
        assertThat(Workspace.look(workspace).findings().get(id).open()).isTrue();
        assertThat(replay(id)).isEqualTo(BugReplay.Outcome.GONE);
        assertThat(Workspace.look(workspace).findings().get(id).status()).isEqualTo(Finding.Status.FIXED);
        assertThat(find(Fault.PIN_CRASHES, PIN).regression()).isTrue();
    }

    @Test
    void aBrokenExpectationIsReplayedToo() {
        String id = find(Fault.COUNT_IS_WRONG, "Delete \"Groceries\" => \"1 notes\" is shown")
                .id();

        assertThat(replay(id, Fault.COUNT_IS_WRONG)).isEqualTo(BugReplay.Outcome.STILL_THERE);
        assertThat(replay(id)).isEqualTo(BugReplay.Outcome.GONE);
    }

    @Test
    void aReplayFromOtherDataProvesNoFix() {
        String id = find(Fault.PIN_CRASHES, PIN).id();
        var app = new NotesApp() {
            @Override
            public void reset(boolean wipe) {
                super.reset(false);
            }
        };
        TestRuns.run(TestRuns.on(workspace, app), "Delete \"Holiday plans\"");

        var replay = new Showrunner(TestRuns.on(workspace, app)).replay(id);

        assertThat(replay.outcome()).isEqualTo(BugReplay.Outcome.BLOCKED);
        assertThat(replay.obstacle()).contains("other items");
        assertThat(Workspace.look(workspace).findings().get(id).open()).isTrue();
    }

    @Test
    void aReplayWithAnotherSettingOnALaterScreenProvesNoFix() {
        String id = TestRuns.run(
                        TestRuns.on(workspace, new NotesApp(Fault.HELP_SHOWS_NULL))
                                .shrinkActions(0),
                        "Open Settings; Go back; Open Help")
                .findings()
                .get(0)
                .id();
        var app = new NotesApp() {
            @Override
            public void reset(boolean wipe) {
                super.reset(false);
            }
        };
        TestRuns.run(TestRuns.on(workspace, app), "Open Settings; Turn on Sounds");

        var replay = new Showrunner(TestRuns.on(workspace, app)).replay(id);

        assertThat(replay.outcome()).isEqualTo(BugReplay.Outcome.BLOCKED);
        assertThat(replay.obstacle()).contains("Settings", "other items or settings");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            PIN_IS_DEAD            | Open "Groceries"; Tap Pin
            PIN_FREEZES            | Open "Groceries"; Tap Pin
            HELP_IS_BLANK          | Open Help
            HELP_NEVER_LOADS       | Open Help
            HELP_SHOWS_NULL        | Open Help
            DRAFT_LOST_ON_ROTATION | Tap "Add note"; Enter a title; Rotate to landscape
            NEW_NOTE_NOT_LISTED    | Tap "Add note"; Enter a title; Tap Save
            DELETED_NOTE_STAYS     | Open "Groceries"; Delete it
            SETTING_FORGOTTEN      | Open Settings; Turn on Sounds; Go back; Open Settings
            """)
    void aReplaySeesTheExpectedBehaviourOnAFixedBuild(Fault fault, String script) {
        var replay = new Showrunner(TestRuns.on(workspace, new NotesApp()))
                .replay(find(fault, script).id());

        assertThat(replay.outcome()).as(replay.obstacle()).isEqualTo(BugReplay.Outcome.GONE);
    }

    @Test
    void rejudgingFindsTheSameWithNoDevice() {
        Run played = TestRuns.run(
                TestRuns.on(workspace, new NotesApp(Fault.COUNT_IS_WRONG, Fault.PIN_CRASHES, Fault.HELP_NEVER_LOADS)),
                "Delete \"Holiday plans\" => \"1 notes\" is shown; " + PIN + "; Open Help");

        Run judged =
                new Showrunner(TestRuns.on(workspace)).rejudge(played.name()).run();

        assertThat(played.findings()).hasSize(3);
        assertThat(judged.findings())
                .allMatch(Finding::confirmed)
                .map(Finding::id)
                .containsExactlyElementsOf(
                        played.findings().stream().map(Finding::id).toList());
    }

    @Test
    void rejudgingKeepsWhatWasAssumed() {
        Scenario plain = TestRuns.scenario("pin", PIN);
        var scenario = new Scenario(
                "pin", "pin", "pin.md", List.of(), List.of("A synced account"), plain.steps(), List.of(), List.of());
        Run played = new Showrunner(TestRuns.on(workspace, new NotesApp(Fault.PIN_CRASHES)))
                .run(List.of(scenario))
                .run();

        Run judged =
                new Showrunner(TestRuns.on(workspace)).rejudge(played.name()).run();

        assertThat(judged.findings()).flatMap(Finding::preconditions).containsExactly("A synced account");
    }

    private Finding find(Fault fault, String script) {
        List<Finding> findings = TestRuns.run(TestRuns.on(workspace, new NotesApp(fault)), script)
                .findings();
        assertThat(findings).hasSize(1);
        return findings.get(0);
    }

    private BugReplay.Outcome replay(String id, Fault... faults) {
        return new Showrunner(TestRuns.on(workspace, new NotesApp(faults)))
                .replay(id)
                .outcome();
    }
}
